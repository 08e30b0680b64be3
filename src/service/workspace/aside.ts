import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PlannerError, systemCode } from '../../domain/errors.ts';

/** Gives `work` a path in `folder` for a SQLite file, which is thrown away unless `work` puts it in place. */
export async function aside<Result>(folder: string, work: (partial: string) => Promise<Result>): Promise<Result> {
  const partial = join(madeFolder(folder), `.planner-${randomUUID()}.partial`);
  const discard = (): void => remove(partial, ['', ...logEndings]);
  process.once('exit', discard);
  try {
    return await work(partial);
  } finally {
    process.off('exit', discard);
    discard();
  }
}

export function putInPlace(partial: string, location: string): void {
  // The log of the database that was there would be played into this one.
  remove(location, logEndings);
  renameSync(partial, location);
}

const logEndings = ['-wal', '-shm', '-journal'];

function remove(path: string, endings: string[]): void {
  for (const file of endings.map((ending) => path + ending).filter(existsSync)) rmSync(file, { force: true });
}

function madeFolder(path: string): string {
  try {
    mkdirSync(path, { recursive: true, mode: 0o700 });
    return path;
  } catch (error) {
    throw new PlannerError('failed', `Cannot make the folder ${path}: ${systemCode(error)}.`, {
      hint: 'Set PLANNER_HOME to a folder that you can write.',
      cause: error,
    });
  }
}
