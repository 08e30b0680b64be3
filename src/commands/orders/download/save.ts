import * as z from 'zod';
import type { Download } from '../../../api/route.ts';
import { saveFile } from '../../../files/save-file.ts';
import type { View } from '../../../resources/view.ts';
import type { Context } from '../../kit/command.ts';
import { word } from '../../kit/words.ts';

export const out = word({ label: 'The file to write' });

export const savedFile: View<{ file: string; contentType: string }> = {
  noun: ['file', 'files'],
  schema: z.object({ file: z.string(), contentType: z.string() }),
  columns: [],
};

/** Only the user says where a file goes, never the name that it was uploaded with. */
export async function saveDownload(
  path: string | undefined,
  { ask, print, globals }: Context,
  download: () => Promise<Download>,
): Promise<void> {
  const file = path ?? (await ask.text('File to write', { flag: '--out FILE' }));
  const { contentType } = await saveFile(file, download, { dryRun: globals.dryRun });
  await print.saved(savedFile, { file, contentType }, file, 'written');
}
