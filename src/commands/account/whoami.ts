import show from './show.ts';

export default { ...show, examples: ['planner whoami', 'planner whoami --json --fields username,role'] };
