import { importCommand } from './import-command.ts';

export default importCommand('catalogue', {
  takes: 'The materials, use rates and variety groups',
  examples: [
    'planner imports template catalogue --out catalogue.xlsx',
    'planner imports catalogue catalogue.xlsx --dry-run',
  ],
});
