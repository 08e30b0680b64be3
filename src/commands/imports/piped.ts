import { mkdtemp, open, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PlannerError } from '../../domain/errors.ts';
import { fileError } from '../../files/file-errors.ts';
import { limits, overLimit } from '../../sheets/limits.ts';
import { isZip, readHead } from '../../sheets/sniff.ts';
import { jsonFormat } from '../../sheets/text/json.ts';
import type { Io } from '../kit/io.ts';

const name = 'Standard input';

/** A sheet is read more than once, so for `-` the work is given a temporary copy of standard input. */
export async function withPiped(paths: string[], io: Io, work: (paths: string[]) => Promise<void>): Promise<void> {
  if (!paths.includes('-')) return work(paths);
  if (io.stdin.isTTY) {
    throw new PlannerError('usage', 'Nothing is piped in.', { hint: 'Name a file, or pipe one in for "-".' });
  }
  const unwritable = (error: unknown) => Promise.reject(fileError(error, 'write', tmpdir()));
  const folder = await mkdtemp(join(tmpdir(), 'planner-stdin-')).catch(unwritable);
  try {
    const copy = await saveInput(io, join(folder, 'stdin')).catch(unwritable);
    await work(paths.map((path) => (path === '-' ? copy : path)));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Answers the copy's path, which ends as its format does, since its rejects are saved under that name. */
async function saveInput({ stdin }: Io, path: string): Promise<string> {
  const file = await open(path, 'wx');
  let size = 0;
  try {
    for await (const chunk of stdin) {
      size += chunk.length;
      if (size > limits.fileBytes) throw overLimit(name, 'fileBytes');
      await file.appendFile(chunk);
    }
  } finally {
    await file.close();
  }
  if (size === 0)
    throw new PlannerError('invalid', `${name} is empty.`, { hint: 'Check the command before the pipe.' });
  const head = await readHead({ name, path });
  const named = `${path}.${isZip(head) ? 'xlsx' : (jsonFormat(head.toString()) ?? 'csv')}`;
  await rename(path, named);
  return named;
}
