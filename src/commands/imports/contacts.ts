import { importOptions } from '../../domain/imports/options.ts';
import { importCommand } from './import-command.ts';
import { mustReconnect } from './reconnect.ts';

export default importCommand('contacts', {
  takes: "The contacts, with their customers' emails and payers",
  examples: [
    'planner imports contacts contacts.xlsx',
    'planner imports contacts crm.csv --skip-invalid --rejects to-mend',
  ],
  options: importOptions,
  send: (api, options, files) => api.imports.contacts(options, { files }).catch(mustReconnect('contacts')),
});
