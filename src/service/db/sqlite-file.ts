import { statSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { PlannerError, systemCode } from '../../domain/errors.ts';

/** The driver loads its compiled part with the first file. An install without scripts, or for another Node.js, lacks it. */
export function openSqliteFile(path: string, timeout: number): Sqlite.Database {
  try {
    return new Sqlite(path, { fileMustExist: true, timeout });
  } catch (error) {
    if (!['MODULE_NOT_FOUND', 'ERR_DLOPEN_FAILED'].includes(systemCode(error) ?? '')) throw error;
    throw new PlannerError('failed', `SQLite is not built for this Node.js (${process.version}).`, {
      hint: 'Install planner again, without --ignore-scripts. In a checkout, run "npm rebuild better-sqlite3".',
    });
  }
}

/** A check that the path still leads to the same file. SQLite goes on writing to a deleted one, and all that is lost. */
export function keptInPlace(path: string): () => void {
  const identity = (): bigint | undefined => statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;
  const opened = identity();
  return () => {
    if (identity() === opened) return;
    throw new PlannerError('unreachable', "The workspace's file was deleted, moved or replaced while it was open.", {
      errorCode: 'databaseDown',
      hint: 'Put it back, or stop planner and restore a backup.',
    });
  };
}
