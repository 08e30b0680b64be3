import { access, constants, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { PlannerError } from '../domain/errors.ts';
import { fileError } from './file-errors.ts';

/** A file to send. What could not be sent is refused here, in the user's own terms. */
export async function uploadOf(path: string): Promise<{ name: string; path: string }> {
  try {
    await access(path, constants.R_OK);
    if ((await stat(path)).isFile()) return { name: basename(path), path };
  } catch (error) {
    throw fileError(error, 'read', path);
  }
  throw new PlannerError('invalid', `Cannot read ${path}: it is not a file.`, { hint: 'Name a file on a disk.' });
}
