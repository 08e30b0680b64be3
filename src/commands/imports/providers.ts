import { importCommand } from './import-command.ts';

export default importCommand('providers', {
  takes: 'The extract of T001W',
  examples: ['planner imports providers plants.xlsx', 'planner imports providers t001w.csv --any-name --dry-run'],
});
