import { importOptions } from '../../domain/imports/options.ts';
import { importCommand } from './import-command.ts';
import { mustReconnect } from './reconnect.ts';

export default importCommand('account-managers', {
  takes: 'The account managers, with a row for each determination',
  examples: [
    'planner imports account-managers managers.xlsx',
    'planner imports account-managers managers.csv --dry-run',
  ],
  options: importOptions,
  success: 'OK for the import',
  send: (api, options, files) =>
    api.imports.accountManagers(options, { files }).catch(mustReconnect('account manager')),
});
