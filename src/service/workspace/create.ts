import { sql } from 'kysely';
import { PlannerError } from '../../domain/errors.ts';
import { connectDatabase, type Database, type Dialect, type Opening, type Writer } from '../db/database.ts';
import { storageError } from '../db/errors.ts';
import { migrateToLatest, readMeta, storedVersion, tableNames, writeMeta } from '../db/format.ts';
import { takeLock } from '../db/lock.ts';
import { rolledBack } from '../db/writes.ts';
import { replacePostgresTables } from './postgres-tables.ts';
import { seedReferenceData } from './reference-data.ts';

export interface WorkspacePlan {
  kind: 'company' | 'demo';
  /** Replace what the database holds. Only a demo is ever replaced. */
  reset?: boolean;
  dryRun?: boolean;
  /** Adds the first records, in the same transaction. */
  fill(tx: Writer, dialect: Dialect): Promise<void>;
}

export class WorkspaceExists extends PlannerError {
  constructor(readonly isDemo: boolean) {
    super('invalid', `The database already holds a ${isDemo ? 'demo' : 'workspace'}. It was left as it is.`, {
      hint: isDemo
        ? 'Make it again with "planner demo --reset", or choose another name with --profile.'
        : 'For another one, choose a new name with --profile. For a lost password, run "planner recover".',
    });
  }
}

/** Makes a whole workspace, or nothing at all. */
export async function createWorkspace(
  location: string,
  { kind, reset, dryRun, fill }: WorkspacePlan,
  { isAside }: Pick<Opening, 'isAside'> = {},
): Promise<void> {
  const database: Database = await connectDatabase(location, { create: true, isAside });
  const { dialect } = database;
  try {
    // Asked before the first write, which would switch another program's SQLite file to WAL.
    await storedVersion(database.read, dialect);
    await (dryRun ? rolledBack(database) : database.write)(async (tx) => {
      await takeLock(tx, dialect, 'migrations');
      if ((await storedVersion(tx, dialect)) > 0) {
        const isDemo = (await readMeta(tx, 'kind')) === 'demo';
        if (!reset || !isDemo) throw new WorkspaceExists(isDemo);
      }
      await replaceTables(tx, dialect, () => migrateToLatest(tx, database));
      await writeMeta(tx, 'kind', kind);
      await seedReferenceData(tx);
      await fill(tx, dialect);
    });
  } catch (error) {
    throw storageError(error);
  } finally {
    await database.close();
  }
}

async function replaceTables(tx: Writer, dialect: Dialect, make: () => Promise<void>): Promise<void> {
  if (dialect === 'postgres') return replacePostgresTables(tx, 'reset', make);
  // Newest first, since a table refers only to older ones.
  for (const name of (await tableNames(tx, dialect)).reverse())
    await sql`drop table if exists ${sql.table(name)}`.execute(tx);
  await make();
}
