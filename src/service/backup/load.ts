import { sql } from 'kysely';
import { PlannerError, systemCode } from '../../domain/errors.ts';
import { inBulk } from '../db/bulk.ts';
import { countRows } from '../db/conditions.ts';
import type { Dialect, Writer } from '../db/database.ts';
import { migrateTo, migrateToLatest, readMeta } from '../db/format.ts';
import { inserter } from '../db/inserter.ts';
import { type Backup, rowsIn, type StoredTable } from './contents.ts';
import type { Options } from './dump.ts';
import { unusable } from './envelope.ts';
import { continueIds, readTables, type Table } from './tables.ts';

export interface Loaded {
  /** Tables and columns that someone had added to the workspace by hand. */
  leftOut: string[];
  /** How many mails, imports, jobs and syncs were queued or in progress. */
  unfinished: number;
}

/**
 * Fills an empty database: the schema as it was at the backup's version, the rows, and then the later migrations.
 */
export async function loadBackup(
  tx: Writer,
  dialect: Dialect,
  backup: Backup,
  onProgress: Options['onProgress'],
): Promise<Loaded> {
  const { path, manifest } = backup;
  await migrateTo(tx, dialect, manifest.databaseVersion);
  const tables = await readTables(tx, dialect);
  const [lacking] = missingFrom(manifest.tables, tables);
  if (lacking) throw unusable(path, 'damaged', `is damaged: it lacks ${lacking}`);

  const names = tables.map(({ name }) => name);
  await inBulk(tx, dialect, names, async () => {
    // The migrations have added first rows, which the backup holds too.
    for (const name of names.toReversed()) await sql`delete from ${sql.id(name)}`.execute(tx);
    await insertRows(tx, tables, backup, onProgress);
  });
  for (const { name, rows, lastId } of manifest.tables) {
    const table = tables.find((each) => each.name === name);
    if (!table) continue;
    if ((await countRows(tx, sql.id(name))) !== rows) throw refusedRows(path, name, 'their number changed on the way');
    await continueIds(tx, dialect, table, lastId);
  }
  if (Number(await readMeta(tx, 'formatVersion')) !== manifest.databaseVersion) {
    throw unusable(path, 'damaged', 'is damaged: it names two database formats');
  }
  await migrateToLatest(tx, { dialect });

  const { unfinished } = await tx
    .selectFrom('runs')
    .select(sql<number>`count(*)`.as('unfinished'))
    .where('finishedAt', 'is', null)
    .executeTakeFirstOrThrow();
  return { leftOut: missingFrom(tables, manifest.tables), unfinished };
}

type Named = Pick<Table, 'name' | 'columns'>;

function missingFrom(present: Named[], wanted: Named[]): string[] {
  return wanted.flatMap(({ name, columns }) => {
    const found = present.find((table) => table.name === name);
    if (!found) return `the table ${name}`;
    return columns.filter((column) => !found.columns.includes(column)).map((column) => `the column ${name}.${column}`);
  });
}

async function insertRows(
  tx: Writer,
  tables: Table[],
  { path, manifest, batches }: Backup,
  onProgress: Options['onProgress'],
): Promise<void> {
  const inserters = new Map(tables.map((table) => [table.name, inserterOf(tx, table)]));
  let done = 0;
  for await (const { table, rows } of batches()) {
    const insert = inserters.get(table.name);
    await insert?.(table, rows).catch((error: unknown) => Promise.reject(namingValues(error, path, table.name)));
    done += rows.length;
    onProgress?.(done, rowsIn(manifest));
  }
}

function inserterOf(tx: Writer, { name, columns }: Table): (stored: StoredTable, rows: unknown[][]) => Promise<void> {
  // The tables of an older version are known only by name.
  const insert = inserter(tx, name as never) as (rows: object[]) => Promise<void>;
  const blank = Object.fromEntries(columns.map((column) => [column, null]));
  return (stored, rows) => {
    const places = columns.map((column) => [column, stored.columns.indexOf(column)] as const);
    return insert(
      rows.map((cells) => {
        const row: Record<string, unknown> = { ...blank };
        for (const [column, place] of places) row[column] = cells[place];
        return row;
      }),
    );
  };
}

/** A database's refusal of what a backup holds, in our words. Any other error is given back as it is. */
export function namingValues(error: unknown, path: string, table = 'rows'): unknown {
  const isAboutValues = /^(SQLITE_(CONSTRAINT|MISMATCH)|2[23])/.test(systemCode(error) ?? '');
  return isAboutValues ? refusedRows(path, table, (error as Error).message) : error;
}

function refusedRows(path: string, table: string, why: string): PlannerError {
  return new PlannerError('invalid', `The database refuses the ${table} of ${path}: ${why}. Nothing was changed.`, {
    hint: 'Restore it into the kind of database that it came from, mend the value there, and take a new backup.',
  });
}
