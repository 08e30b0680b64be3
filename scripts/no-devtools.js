// Ink imports React's developer tools, which the bundle neither has nor needs.
export default {};
