import type { Kysely } from 'kysely';
import { isPostgresUrl } from '../../domain/database-location.ts';
import { storageError } from './errors.ts';
import { stamping } from './stamp.ts';
import type { Tables } from './tables.ts';

export type Dialect = 'sqlite' | 'postgres';
export type Sql = Kysely<Tables>;

/** Tables that only `scoped.ts` selects from, so that no query of them can forget the caller's scope. */
type ScopedTable = 'orders' | 'archivedOrders' | 'customers' | 'rooms' | 'providers';

export type Reader = Pick<Kysely<Omit<Tables, ScopedTable>>, 'selectFrom' | 'getExecutor'>;
export type Writer = Reader & Pick<Sql, 'insertInto' | 'updateTable' | 'deleteFrom'>;

export function asWriter(sql: Sql): Writer {
  return sql as unknown as Writer;
}

export interface Snapshot {
  db: Reader;
  release(): Promise<void>;
}

export interface Database {
  dialect: Dialect;
  location: string;
  read: Reader;
  /** One transaction: all of `work`, or none of it if it throws. `onWait` is called each second that another blocks it. */
  write<Result>(work: (tx: Writer) => Promise<Result>, onWait?: () => void): Promise<Result>;
  /** A short write of the service's own bookkeeping. On PostgreSQL it never queues behind writes that wait for a lock. */
  writeUpkeep<Result>(work: (tx: Writer) => Promise<Result>, onWait?: () => void): Promise<Result>;
  /** A reader that sees the data as they are now until it is released. */
  snapshot(): Promise<Snapshot>;
  /** The connections of each pool, and how many wait for one. SQLite has no pools. */
  pools(): { name: string; busy: number; idle: number; waiting: number }[];
  close(): Promise<void>;
}

export interface Opening {
  /** Only with this is a missing file made. */
  create?: boolean;
  /** No one else knows of the file, and it is thrown away unless it is closed whole. */
  isAside?: boolean;
}

export async function connectDatabase(location: string, opening: Opening = {}): Promise<Database> {
  try {
    return stamping(
      isPostgresUrl(location)
        ? (await import('./postgres.ts')).connectPostgres(location)
        : await (await import('./sqlite.ts')).connectSqlite(location, opening),
    );
  } catch (error) {
    throw storageError(error);
  }
}
