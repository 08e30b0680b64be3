import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { asWriter, type Database, type Sql } from './database.ts';
import type { Tables } from './tables.ts';

export function openPool(connectionString: string, max: number): pg.Pool {
  const types = new pg.TypeOverrides();
  // Counts and hundredths are bigints, and all far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ connectionString, max, types, connectionTimeoutMillis: 15_000 });
  // A dropped connection fails its query. Without listeners it would also end the process.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));
  return pool;
}

function pooled(url: string, max: number): Sql {
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool: openPool(url, max) }) });
}

export function connectPostgres(url: string): Database {
  // Apart, so that writes waiting for a lock and slow readers of long lists cannot starve short reads.
  const reads = pooled(url, 10);
  const writes = pooled(url, 10);
  const snapshots = pooled(url, 10);
  return {
    dialect: 'postgres',
    read: asWriter(reads),
    write: (work) => writes.transaction().execute((tx) => work(asWriter(tx))),
    async snapshot() {
      const tx = await snapshots
        .startTransaction()
        .setIsolationLevel('repeatable read')
        .setAccessMode('read only')
        .execute();
      return { db: asWriter(tx), release: () => tx.rollback().execute() };
    },
    async close() {
      await Promise.all([reads, writes, snapshots].map((sql) => sql.destroy()));
    },
  };
}
