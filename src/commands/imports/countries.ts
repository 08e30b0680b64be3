import { importCommand } from './import-command.ts';

export default importCommand('countries', {
  takes: 'The sales organization of each country',
  examples: ['planner imports countries "CTY sales org.xlsx"'],
});
