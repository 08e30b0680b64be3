import { importOptions } from '../../domain/imports/options.ts';
import { importCommand } from './import-command.ts';

export default importCommand('users', {
  takes: 'The users, without passwords',
  examples: ['planner imports users users.xlsx', 'planner imports users leavers.csv --dry-run'],
  options: importOptions,
  send: (api, options, files) => api.imports.users(options, { files }),
});
