import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { isPostgresUrl } from '../../domain/database-location.ts';
import { systemCode } from '../../domain/errors.ts';
import { connectDatabase } from '../db/database.ts';
import { storageError } from '../db/errors.ts';
import { storedVersion } from '../db/format.ts';
import { aside } from '../workspace/aside.ts';
import type { Backup } from './contents.ts';
import type { Destination } from './destination.ts';
import type { Options } from './dump.ts';
import { type Loaded, loadBackup, namingValues } from './load.ts';

interface Plan {
  /** The database holds data, which will be lost. */
  replaces: boolean;
  /** Makes the database hold what the backup holds, or leaves it as it was. */
  carryOut(options?: Options): Promise<Loaded>;
}

export async function planRestore(backup: Backup, location: string): Promise<Plan> {
  const destination: Destination = isPostgresUrl(location)
    ? (await import('./into-postgres.ts')).postgresAt(location)
    : (await import('./into-sqlite.ts')).sqliteAt(location);
  const refuse = (error: unknown): Promise<never> => Promise.reject(storageError(namingValues(error, backup.path)));
  const replaces = await holdsData(location).catch(refuse);
  if (replaces) await destination.refuseIfOpen().catch(refuse);
  return {
    replaces,
    carryOut: ({ dryRun = false, onProgress } = {}) =>
      destination
        .fill((tx, dialect) => loadBackup(tx, dialect, backup, onProgress), { replaces, dryRun })
        .catch(refuse),
  };
}

/** Restores a backup into a temporary database, which it throws away. */
export function rehearse(backup: Backup, onProgress: Options['onProgress']): Promise<Loaded> {
  return aside(tmpdir(), async (nowhere) =>
    (await planRestore(backup, nowhere)).carryOut({ dryRun: true, onProgress }),
  );
}

/** Another program's database and a newer planner's are refused. A damaged file counts as data. */
async function holdsData(location: string): Promise<boolean> {
  if (!isPostgresUrl(location) && !existsSync(location)) return false;
  const database = await connectDatabase(location);
  try {
    return (await storedVersion(database.read, database.dialect)) > 0;
  } catch (error) {
    if (/^SQLITE_(NOTADB|CORRUPT)/.test(systemCode(error) ?? '')) return true;
    throw error;
  } finally {
    await database.close();
  }
}
