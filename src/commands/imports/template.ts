import { basename } from 'node:path';
import * as z from 'zod';
import { kindField } from '../../api/routes/imports.ts';
import { expectedNames, sourceNamed } from '../../domain/imports/file-names.ts';
import { sourcesOf } from '../../domain/imports/kinds.ts';
import { planTemplates, writeTemplates } from '../../importing/templates.ts';
import type { View } from '../../resources/view.ts';
import { command } from '../kit/command.ts';
import { word } from '../kit/words.ts';

const written: View<{ files: string[] }> = {
  noun: ['template', 'templates'],
  schema: z.object({ files: z.array(z.string()) }),
  columns: [],
};

export default command({
  description:
    'It has every column, an example row to replace, and in xlsx drop-down lists. Customers come in four files: a folder gets all four, and a file gets the one that it is named after, else KNA1.',
  examples: ['planner imports template rooms --out rooms.xlsx', 'planner imports template customers --out templates/'],
  args: { kind: kindField },
  flags: { out: word({ label: 'The file or folder to write', help: 'an ending of .xlsx or .csv picks the format' }) },
  prints: written,
  async run({ kind, out: given }, { api, ask, print }) {
    const out = given ?? (await ask.text('File to write (.xlsx or .csv)', { flag: '--out FILE' }));
    const sources = sourcesOf(kind);
    const plan = await planTemplates(kind, out);
    const { files } = plan;
    await writeTemplates(api, kind, plan, { dryRun: print.isDryRun });
    await print.saved(written, { files }, `The template ${out}`, 'written');

    const names = expectedNames(sources);
    if (!plan.folder && !sourceNamed(basename(out), sources)) {
      print.note(`To import it, name it ${names[0]} or give --any-name.`);
    }
    if (files.length < names.length) {
      print.note(`It is one of ${names.length} files: import it with --partial, or give --out a folder for all.`);
    }
  },
});
