// Stands in for a module that a library imports and planner never reaches.
export default {};
