import { sql } from 'kysely';
import { PlannerError } from '../../domain/errors.ts';
import type { Database, Dialect, Reader, Writer } from './database.ts';
import { shareLock, takeLock } from './lock.ts';
import { schemaOf } from './migration.ts';
import { migrations } from './migrations/index.ts';
import { prepared } from './prepared.ts';

export const formatVersion = migrations.length;

/** The tables that hold data. The text index follows them by triggers, so it is not one. */
export async function tableNames(db: Reader, dialect: Dialect): Promise<string[]> {
  const query =
    dialect === 'sqlite'
      ? sql<{ name: string }>`
          select name from sqlite_schema where type = 'table' and name not glob 'sqlite_*' and name not glob 'textIndex_*'`
      : sql<{ name: string }>`select tablename as name from pg_tables where schemaname = current_schema()`;
  return (await query.execute(db)).rows.map(({ name }) => name);
}

export async function readMeta(db: Reader, key: string): Promise<string | undefined> {
  return (await db.selectFrom('meta').select('value').where('key', '=', key).executeTakeFirst())?.value;
}

export async function writeMeta(tx: Writer, key: string, value: string): Promise<void> {
  await tx
    .insertInto('meta')
    .values({ key, value })
    .onConflict((conflict) => conflict.column('key').doUpdateSet({ value }))
    .execute();
}

/** 0 for an empty database. A newer format than ours is refused, and so is another program's database. */
export async function storedVersion(db: Reader, dialect: Dialect): Promise<number> {
  const tables = await tableNames(db, dialect);
  if (tables.length === 0) return 0;
  // No column is named, since another program's `meta` may have others.
  const meta = tables.includes('meta') ? await db.selectFrom('meta').selectAll().limit(100).execute() : [];
  const version = Number(meta.find(({ key }) => key === 'formatVersion')?.value);
  if (!(version >= 1)) {
    throw new PlannerError('invalid', 'The database holds tables of something else. It was left as it is.', {
      hint: 'Give planner an empty database of its own.',
    });
  }
  refuseIfNewer(version);
  return version;
}

function refuseIfNewer(version: number): void {
  if (version <= formatVersion) return;
  throw new PlannerError(
    'failed',
    `The database has format ${version}, and this planner reads up to ${formatVersion}.`,
    {
      errorCode: 'newerFormat',
      hint: 'Upgrade planner. The database was left as it is.',
    },
  );
}

const marks = prepared()((db) => db.selectFrom('meta').selectAll().where('key', 'in', ['formatVersion', 'stamp']));

/** For a database that is open already, and that a newer planner may have migrated since. Answers its stamp. */
export async function refuseNewerFormat(db: Reader): Promise<string | undefined> {
  const rows = await marks(db, {});
  const markOf = (key: string): string | undefined => rows.find((row) => row.key === key)?.value;
  refuseIfNewer(Number(markOf('formatVersion') ?? 0));
  return markOf('stamp');
}

const begunAt = Symbol('stamp');

/** The stamp that a write of `keptToFormat` found at its start. */
export const stampAtStart = (tx: Writer & { [begunAt]?: string }): string | undefined => tx[begunAt];

/** The same database, where a migration waits for the writes in progress, and no write follows a newer planner's. */
export function keptToFormat(database: Database): Database {
  const write: Database['write'] = (work, onWait) =>
    database.write(async (tx) => {
      await shareLock(tx, database.dialect, 'migrations');
      return work(Object.assign(tx, { [begunAt]: await refuseNewerFormat(tx) }));
    }, onWait);
  return { ...database, write };
}

/** Runs the missing migrations in the caller's transaction. Processes that start together take turns. */
export async function migrateTo(tx: Writer, dialect: Dialect, version: number): Promise<void> {
  await takeLock(tx, dialect, 'migrations');
  for (const load of migrations.slice(await storedVersion(tx, dialect), version))
    await (await load()).migrate(schemaOf(tx, dialect));
  await writeMeta(tx, 'formatVersion', String(version));
}

export function migrateToLatest(tx: Writer, { dialect }: Pick<Database, 'dialect'>): Promise<void> {
  return migrateTo(tx, dialect, formatVersion);
}
