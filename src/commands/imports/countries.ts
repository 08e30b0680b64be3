import { importOptions } from '../../domain/imports/options.ts';
import { importReports } from '../../resources/imports.ts';
import { command } from '../kit/command.ts';
import { word } from '../kit/words.ts';
import { descriptionOf } from './description.ts';
import { uploadOf } from './files.ts';
import { reportOn } from './report.ts';

export default command({
  description: descriptionOf('countries'),
  examples: ['planner imports countries "CTY sales org.xlsx"'],
  args: { file: word({ label: 'The sales organization of each country', placeholder: 'FILE' }) },
  flags: importOptions,
  prints: importReports,
  async run({ file, form: _, ...options }, context) {
    const files = [await uploadOf(file)];
    await reportOn(() => context.api.imports.countries(options, { files }), context);
  },
});
