import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { freeFileName, safeFileName } from '../domain/documents/file-names.ts';
import { fileError } from './file-errors.ts';
import { saveFile } from './save-file.ts';

/**
 * Saves a download as the file `place`, or in the folder `place`. There it takes the service's name for it, made safe,
 * and replaces nothing.
 */
export async function saveDownloadAt<Download extends { name: string; body: AsyncIterable<Uint8Array> }>(
  place: string,
  fetch: () => Promise<Download>,
  options: { dryRun?: boolean } = {},
): Promise<Download & { file: string }> {
  const isFolder = /[/\\]$/.test(place) || (await stat(place).catch(() => undefined))?.isDirectory();
  if (!isFolder) return { ...(await saveFile(place, fetch, options)), file: place };

  const taken = await readdir(place).catch((error: unknown) => Promise.reject(fileError(error, 'write', place)));
  const download = await fetch();
  const file = join(place, freeFileName(safeFileName(download.name), taken));
  return { ...(await saveFile(file, async () => download, options)), file };
}
