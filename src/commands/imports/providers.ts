import { importOptions } from '../../domain/imports/options.ts';
import { importCommand } from './import-command.ts';

export default importCommand('providers', {
  takes: 'The extract of T001W',
  examples: ['planner imports providers plants.xlsx', 'planner imports providers t001w.csv --any-name --dry-run'],
  options: importOptions,
  send: (api, options, files) => api.imports.providers(options, { files }),
});
