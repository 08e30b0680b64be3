import { importCommand } from './import-command.ts';

export default importCommand('users', {
  takes: 'The users, without passwords',
  examples: ['planner imports users users.xlsx', 'planner imports users leavers.csv --dry-run'],
});
