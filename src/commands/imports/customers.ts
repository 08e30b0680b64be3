import { importCommand } from './import-command.ts';

export default importCommand('customers', {
  takes: 'The four files, or a folder that holds them',
  examples: [
    'planner imports customers sap-extracts/',
    'planner imports customers "kna1-cust data.xlsx" --partial --dry-run',
  ],
});
