import { importOptions } from '../../domain/imports/options.ts';
import { importCommand } from './import-command.ts';

export default importCommand('countries', {
  takes: 'The sales organization of each country',
  examples: ['planner imports countries "CTY sales org.xlsx"'],
  options: importOptions,
  send: (api, options, files) => api.imports.countries(options, { files }),
});
