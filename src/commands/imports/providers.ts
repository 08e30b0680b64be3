import { importOptions } from '../../domain/imports/options.ts';
import { importReports } from '../../resources/imports.ts';
import { command } from '../kit/command.ts';
import { word } from '../kit/words.ts';
import { descriptionOf } from './description.ts';
import { uploadOf } from './files.ts';
import { reportOn } from './report.ts';

export default command({
  description: descriptionOf('providers'),
  examples: ['planner imports providers plants.xlsx', 'planner imports providers t001w.csv --any-name --dry-run'],
  args: { file: word({ label: 'The extract of T001W', placeholder: 'FILE' }) },
  flags: importOptions,
  prints: importReports,
  async run({ file, form: _, ...options }, context) {
    const files = [await uploadOf(file)];
    await reportOn(() => context.api.imports.providers(options, { files }), context);
  },
});
