import { stat } from 'node:fs/promises';
import type { Upload } from '../../api/route.ts';
import { PlannerError } from '../../domain/errors.ts';
import type { ImportRequest } from '../../importing/follow.ts';
import { keyOf } from '../keys.ts';

/** An import as its form asked for it. */
export interface Attempt extends ImportRequest {
  /** Those of the command that does the same. */
  words: string[];
  /** What `stampsOf` said when the files were about to be read. */
  stamps: string[];
  /** Opens the form again, as it was. */
  backToForm(problem?: string): void;
}

export function stampsOf(files: Upload[]): Promise<string[]> {
  const stampOf = ({ path }: Upload): Promise<string> =>
    stat(path).then(
      ({ size, mtimeMs }) => `${size} ${mtimeMs}`,
      () => 'gone',
    );
  return Promise.all(files.map(stampOf));
}

/** A report speaks of the files as they were read: neither its counts nor its row numbers hold for another. */
export async function requireSameFiles({ files, stamps }: Attempt): Promise<void> {
  const now = await stampsOf(files);
  const changed = files.find((_, index) => now[index] !== stamps[index]);
  if (!changed) return;
  throw new PlannerError('conflict', `${changed.name} has changed since it was read.`, {
    hint: `Preview it again: ${keyOf('previewAgain')} does so from the report.`,
  });
}
