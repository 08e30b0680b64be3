import { sourcesOf } from '../../domain/imports/kinds.ts';
import { customerImportOptions } from '../../domain/imports/options.ts';
import { importReports } from '../../resources/imports.ts';
import { command } from '../kit/command.ts';
import { words } from '../kit/words.ts';
import { descriptionOf } from './description.ts';
import { uploadsOf } from './files.ts';
import { reportOn } from './report.ts';

export default command({
  description: descriptionOf('customers'),
  examples: [
    'planner imports customers sap-extracts/',
    'planner imports customers "kna1-cust data.xlsx" --partial --dry-run',
  ],
  args: { paths: words({ label: 'The four files, or a folder that holds them', placeholder: 'PATH' }) },
  flags: customerImportOptions,
  prints: importReports,
  async run({ paths, form: _, ...options }, context) {
    const files = await uploadsOf(paths, sourcesOf('customers'), options, context.print);
    await reportOn(() => context.api.imports.customersAndRooms({ ...options, kind: 'customers' }, { files }), context);
  },
});
