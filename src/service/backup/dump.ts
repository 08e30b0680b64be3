import { sql } from 'kysely';
import { appVersion } from '../../build-info.ts';
import { PlannerError } from '../../domain/errors.ts';
import { saveFile } from '../../files/save-file.ts';
import { countRows } from '../db/conditions.ts';
import { connectDatabase, type Dialect, type Reader } from '../db/database.ts';
import { storageError } from '../db/errors.ts';
import { storedVersion } from '../db/format.ts';
import { shareLock } from '../db/lock.ts';
import { noWorkspace } from '../workspace/open.ts';
import { type Manifest, rowsIn } from './contents.ts';
import { isPlaceForBackup, sealed } from './envelope.ts';
import { lineInPieces, lineOf } from './lines.ts';
import { lastGivenId, readTables, type Table } from './tables.ts';

export interface Options {
  dryRun?: boolean;
  onProgress?(rowsDone: number, rows: number): void;
}

/** Writes all of a workspace as it is at one moment. An older one is not migrated, so this can precede an upgrade. */
export async function writeBackup(location: string, path: string, now: Date, options: Options = {}): Promise<Manifest> {
  if (!(await isPlaceForBackup(path))) {
    throw new PlannerError('invalid', `${path} is there already, and is not a backup. It was left as it is.`, {
      hint: 'Name a new file, or an earlier backup to replace.',
    });
  }
  const database = await connectDatabase(location);
  const { dialect } = database;
  try {
    const { db, release } = await database.snapshot();
    try {
      await shareLock(db, dialect, 'migrations');
      const databaseVersion = await storedVersion(db, dialect);
      if (databaseVersion === 0) throw noWorkspace();
      const tables = await readTables(db, dialect);
      const about = { createdAt: now.toISOString(), plannerVersion: appVersion, databaseVersion, dialect };
      const manifest: Manifest = { ...about, tables: [] };
      for (const table of tables) {
        const { name, columns } = table;
        const [rows, lastId] = [await countRows(db, sql.id(name)), await lastGivenId(db, dialect, table)];
        manifest.tables.push({ name, columns, rows, lastId });
      }
      const body = sealed(textOf(db, dialect, tables, manifest, options));
      await saveFile(path, async () => ({ body }), { dryRun: options.dryRun, mode: 0o600 });
      return manifest;
    } finally {
      await release();
    }
  } catch (error) {
    throw storageError(error);
  } finally {
    await database.close();
  }
}

async function* textOf(
  db: Reader,
  dialect: Dialect,
  tables: Table[],
  manifest: Manifest,
  { onProgress }: Options,
): AsyncIterable<string> {
  yield lineOf(manifest);
  const total = rowsIn(manifest);
  let [done, expected] = [0, 0];
  for (const [index, table] of tables.entries()) {
    yield lineOf({ table: table.name });
    let wanted = 1;
    const next = await (dialect === 'sqlite' ? sqlitePages : postgresPages)(db, table);
    for (let rows = await next(wanted); rows.length > 0; rows = await next(wanted)) {
      const cells = rows.map((row) => table.columns.map((column) => row[column]));
      // These come one at a time, since a small file says nothing of the next one's size.
      if (table.holdsFiles) for (const row of cells) yield* lineInPieces(row);
      else {
        const lines = cells.map(lineOf);
        const longest = Math.max(...lines.map(({ length }) => length));
        wanted = Math.min(2 * wanted, mostRows, Math.ceil(pageCharacters / longest));
        yield lines.join('');
      }
      done += rows.length;
      onProgress?.(done, total);
    }
    expected += manifest.tables[index]?.rows ?? 0;
    if (done !== expected) {
      throw new PlannerError('failed', `The table ${table.name} is damaged: its rows and its index disagree.`, {
        hint: 'No backup was written. Restore an earlier one.',
      });
    }
  }
}

const mostRows = 500;
const pageCharacters = 1 << 20;

type Row = Record<string, unknown>;
type NextPage = (rows: number) => Promise<Row[]>;

async function sqlitePages(db: Reader, { name }: Table): Promise<NextPage> {
  let last = Number.MIN_SAFE_INTEGER;
  return async (most) => {
    const page = sql<Row>`select rowid as "#", * from ${sql.id(name)} where rowid > ${last} order by rowid limit ${most}`;
    const { rows } = await page.execute(db);
    last = Number(rows.at(-1)?.['#']);
    return rows;
  };
}

async function postgresPages(db: Reader, { name, columns }: Table): Promise<NextPage> {
  const order = sql.raw(columns.includes('id') ? 'order by id' : '');
  await sql`close all`.execute(db);
  await sql`declare backup no scroll cursor for select * from ${sql.id(name)} ${order}`.execute(db);
  return async (most) => (await sql<Row>`fetch ${sql.lit(most)} from backup`.execute(db)).rows;
}
