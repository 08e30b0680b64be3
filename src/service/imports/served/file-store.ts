import { createReadStream } from 'node:fs';
import { appendFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Upload } from '../../../api/route.ts';
import type { Reader, Writer } from '../../db/database.ts';

const partBytes = 1 << 20;

export async function storeFiles(tx: Writer, importId: number, files: Upload[]): Promise<void> {
  for (const [file, { path }] of files.entries()) {
    for await (const content of createReadStream(path, { highWaterMark: partBytes })) {
      await tx.insertInto('importFiles').values({ importId, file, content }).execute();
    }
  }
}

/** Writes an import's files into a folder, a part at a time. */
export async function fetchFiles(db: Reader, importId: number, names: string[], folder: string): Promise<Upload[]> {
  const files = names.map((name, file) => ({ name, path: join(folder, String(file)) }));
  for (const { path } of files) await writeFile(path, '');
  const parts = db.selectFrom('importFiles').where('importId', '=', importId).orderBy('id');
  for (const { id, file } of await parts.select(['id', 'file']).execute()) {
    const { content } = await parts.select('content').where('id', '=', id).executeTakeFirstOrThrow();
    await appendFile(join(folder, String(file)), content);
  }
  return files;
}

export async function dropFiles(tx: Writer, importId: number): Promise<void> {
  await tx.deleteFrom('importFiles').where('importId', '=', importId).execute();
}
