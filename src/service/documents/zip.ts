import { type PassThrough, Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import type { Download } from '../../api/route.ts';
import { freeFileName, safeFileName } from '../../domain/documents/file-names.ts';

export interface ZipEntry {
  /** As its sender called it. The zip holds it made safe, and unlike the others. */
  name: string;
  at: Date;
  /** Called when its turn comes, so that only one file is in memory. */
  read(): Promise<Uint8Array>;
}

export function zipDownload(name: string, entries: ZipEntry[]): Download {
  async function* body(): AsyncIterable<Uint8Array> {
    const zip = new ZipFile();
    const output = zip.outputStream as PassThrough;
    zip.on('error', (error: Error) => output.destroy(error));
    const taken: string[] = [];
    for (const { name, at, read } of entries) {
      const path = freeFileName(safeFileName(name), taken);
      taken.push(path);
      zip.addReadStreamLazy(path, { mtime: at }, (give) => {
        read().then(
          (content) => give(null, Readable.from([content])),
          (error: Error) => output.destroy(error),
        );
      });
    }
    zip.end();
    yield* output;
  }
  return { name, contentType: 'application/zip', count: entries.length, body: body() };
}
