import { extname } from 'node:path';
import * as z from 'zod';
import type { Download } from '../../../api/route.ts';
import { optionalText } from '../../../api/schemas.ts';
import { saveDownloadAt } from '../../../files/save-download.ts';
import type { View } from '../../../resources/view.ts';
import type { Context } from '../../kit/command.ts';
import { word } from '../../kit/words.ts';

export const out = word({ label: 'The file to write, or a folder to put it in' });

export const savedFile: View<{ file: string | null; contentType: string | null }> = {
  noun: ['file', 'files'],
  schema: z.object({ file: optionalText, contentType: optionalText }),
  columns: [],
};

/** `download` is told of a dry run, which asks for a trial and so leaves no entry in the export history. */
export async function saveDownload(
  path: string | undefined,
  { ask, print, globals: { dryRun } }: Context,
  download: (trial: boolean | undefined) => Promise<Download>,
): Promise<void> {
  const place = path ?? (await ask.text('File to write', { flag: '--out FILE' }));
  const { file, contentType } = await print.progress('Processing, please wait', () =>
    saveDownloadAt(place, () => download(dryRun), { dryRun }),
  );
  if (extname(file).toLowerCase() === '.pdf' && contentType !== 'application/pdf') {
    print.warn(`${file} is not a PDF, but ${contentType}. Give --out a folder to get a fitting name.`);
  }
  await print.saved(savedFile, { file, contentType }, file, 'written');
}
