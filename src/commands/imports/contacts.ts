import { importCommand } from './import-command.ts';

export default importCommand('contacts', {
  takes: "The contacts, with their customers' emails and payers",
  examples: [
    'planner imports contacts contacts.xlsx',
    'planner imports contacts crm.csv --skip-invalid --rejects to-mend',
  ],
});
