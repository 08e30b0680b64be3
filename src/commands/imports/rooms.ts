import { importCommand } from './import-command.ts';

export default importCommand('rooms', {
  takes: 'The list of rooms',
  examples: [
    'planner imports rooms rooms.xlsx',
    'planner imports rooms rooms.csv --decimal comma --skip-invalid --rejects to-mend',
  ],
});
