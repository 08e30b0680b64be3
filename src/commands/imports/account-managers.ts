import { importCommand } from './import-command.ts';

export default importCommand('account-managers', {
  takes: 'The account managers, with a row for each determination',
  examples: [
    'planner imports account-managers managers.xlsx',
    'planner imports account-managers managers.csv --dry-run',
  ],
});
