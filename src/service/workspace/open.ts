import { PlannerError } from '../../domain/errors.ts';
import { connectDatabase, type Database } from '../db/database.ts';
import { storageError } from '../db/errors.ts';
import { formatVersion, keptToFormat, migrateToLatest, storedVersion } from '../db/format.ts';

/** Opens a workspace's database, and brings it to this version's format if an older one wrote it. */
export async function openWorkspace(location: string): Promise<Database> {
  const database = await connectDatabase(location);
  try {
    const version = await storedVersion(database.read, database.dialect);
    if (version === 0) throw noWorkspace();
    if (version < formatVersion) await database.write((tx) => migrateToLatest(tx, database));
    return keptToFormat(database);
  } catch (error) {
    await database.close();
    throw storageError(error);
  }
}

export function noWorkspace(): PlannerError {
  return new PlannerError('usage', 'The database holds no workspace yet.', { hint: 'Make one with "planner init".' });
}
