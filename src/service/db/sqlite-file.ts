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
