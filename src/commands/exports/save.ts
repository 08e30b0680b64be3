import * as z from 'zod';
import type { Download } from '../../api/route.ts';
import type { SheetOptions } from '../../api/sheet-options.ts';
import { PlannerError } from '../../domain/errors.ts';
import type { Fields } from '../../domain/fields.ts';
import { counted } from '../../domain/text.ts';
import { saveFile } from '../../files/save-file.ts';
import { joinText, type View } from '../../resources/view.ts';
import type { Context } from '../kit/command.ts';
import { flagOf } from '../kit/flags.ts';
import { toggle, word } from '../kit/words.ts';

const fileFormats = ['xlsx', 'csv'] as const;

export const exportFlags = {
  out: word({ label: 'The file to write', help: 'its ending, .xlsx or .csv, picks the format' }),
  allowEmpty: toggle('When nothing matches, write only the header instead of failing'),
};

export const exportedFile: View<{ file: string; count: number }> = {
  noun: ['file', 'files'],
  schema: z.object({ file: z.string(), count: z.number() }),
  columns: [],
};

interface Export {
  out: string | undefined;
  noun: [string, string];
  filters: Fields;
  form: Record<string, unknown>;
  /** What limits it though no flag says so. */
  implied?: string | false;
}

/** Saves an export where `--out` says, and tells its scope and count. */
export async function saveExport(
  { ask, print, globals }: Context,
  { out, noun, filters, form, implied }: Export,
  download: (options: SheetOptions) => Promise<Download>,
): Promise<void> {
  const file = out ?? (await ask.text('File to write (.xlsx or .csv)', { flag: '--out FILE' }));
  const format = fileFormats.find((ending) => file.toLowerCase().endsWith(`.${ending}`));
  if (!format) throw new PlannerError('usage', `--out must end in .xlsx or .csv, and "${file}" does not.`);

  const { count } = await print.progress(`Exporting ${noun[1]}`, () =>
    saveFile(file, () => download({ format, trial: globals.dryRun }), { dryRun: globals.dryRun }),
  );
  const unlimited = ['region', 'season'].filter((key) => key in filters && !(key in form)).join(' and ');
  const asked = Object.entries(form).map(([key, value]) => `${flagOf(key, filters[key] ?? {})} ${value}`);
  const scope = joinText(', ', unlimited && `every ${unlimited} within your reach`, implied, asked.join(' '));
  print.note(`${counted(count, ...noun)}${scope && `: ${scope}`}.`);
  await print.saved(exportedFile, { file, count }, file, 'written');
}
