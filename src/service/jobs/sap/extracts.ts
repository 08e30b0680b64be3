import { createHash } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Upload } from '../../../api/route.ts';
import { customerSources } from '../../../domain/imports/customers/sources.ts';
import { sourceNamed } from '../../../domain/imports/file-names.ts';
import type { Extract } from '../../../domain/jobs/jobs.ts';
import { fileError } from '../../../files/file-errors.ts';
import { limits, overLimit } from '../../../sheets/limits.ts';
import type { Reader } from '../../db/database.ts';
import { Setback } from '../../runs/setback.ts';
import type { FileState, OpenInbox } from './inbox.ts';

export type Found = FileState & { name: string; source: Extract };
export type Copy = Found & Upload & { sha256: string };

/** What programs call a file until they have written it. */
const unfinished = /\.(tmp|temp|part|partial|filepart|crdownload)$/i;

export async function findExtracts(inbox: OpenInbox, wanted: readonly Extract[]): Promise<Found[]> {
  const found: Found[] = [];
  for (const name of (await inbox.names()).sort()) {
    const source = wanted.find((each) => each === sourceNamed(name, customerSources));
    const state = source && !unfinished.test(name) && (await inbox.stateOf(name));
    if (!state) continue;
    const twin = found.find((each) => each.source === source);
    if (twin) throw new Setback(`${inbox.place} has both "${twin.name}" and "${name}". Remove one.`, 'lasting');
    found.push({ name, source, ...state });
  }
  return found;
}

export function stillWritten(name: string): Setback {
  return new Setback(`"${name}" is still being written, so the inbox was left as it is.`, 'passing');
}

/** The import reads a copy, so that what it applies is what was judged whole. */
export async function copyExtract(inbox: OpenInbox, file: Found, folder: string): Promise<Copy> {
  if (file.size > limits.fileBytes) throw overLimit(file.name, 'fileBytes');
  const path = join(folder, file.source);
  const hash = createHash('sha256');
  let size = 0;
  async function* bytes(): AsyncIterable<Uint8Array> {
    for await (const chunk of inbox.bytesOf(file.name)) {
      size += chunk.length;
      if (size > file.size) break;
      hash.update(chunk);
      yield chunk;
    }
  }
  await writeFile(path, bytes()).catch((error: unknown) =>
    Promise.reject(fileError(error, 'write', `a copy of "${file.name}" to ${folder}`)),
  );
  if (size !== file.size) throw stillWritten(file.name);
  return { ...file, path, sha256: hash.digest('hex') };
}

/** The import that applied this very content, if it is the last of its kind that a job applied. */
export async function appliedBy(db: Reader, copy: Copy): Promise<{ id: number; status: string } | undefined> {
  const last = await db
    .selectFrom('jobFiles')
    .innerJoin('imports', 'imports.id', 'importId')
    .select(['imports.id', 'status', 'sha256'])
    .where('source', '=', copy.source)
    .where('status', 'in', ['committed', 'undone'])
    .orderBy('jobFiles.id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last?.sha256 === copy.sha256 ? last : undefined;
}
