import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { asWriter, type Database, type Sql, type Writer } from './database.ts';
import type { Tables } from './tables.ts';

const mostWrites = 10;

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

async function isBlocked(db: Sql, backend: number): Promise<boolean> {
  return (await sql`select 1 where pg_blocking_pids(${backend}) <> '{}'`.execute(db)).rows.length > 0;
}

export function connectPostgres(url: string): Database {
  // Apart, so that writes waiting for a lock and slow readers of long lists cannot starve short reads.
  const reads = pooled(url, 10);
  const writes = pooled(url, mostWrites);
  const snapshots = pooled(url, 10);
  const queue: (() => void)[] = [];
  let writing = 0;

  async function write<Result>(work: (tx: Writer) => Promise<Result>, onWait?: () => void): Promise<Result> {
    let backend: number | undefined;
    let hasEnded = false;
    const look = async (): Promise<void> => {
      const isHeldUp = backend === undefined ? writing >= mostWrites : await isBlocked(reads, backend);
      if (isHeldUp && !hasEnded) onWait?.();
    };
    const looking = onWait && setInterval(() => look().catch(() => undefined), 1000);
    // The pool would fail a write after 15 seconds, when all of its connections wait for an import.
    if (writing < mostWrites) writing++;
    else await new Promise<void>((resolve) => queue.push(resolve));
    try {
      return await writes.transaction().execute(async (tx) => {
        if (onWait) backend = (await sql<{ id: number }>`select pg_backend_pid() as id`.execute(tx)).rows[0]?.id;
        return work(asWriter(tx));
      });
    } finally {
      hasEnded = true;
      clearInterval(looking);
      const next = queue.shift();
      if (next) next();
      else writing--;
    }
  }

  return {
    dialect: 'postgres',
    location: url,
    read: asWriter(reads),
    write,
    async snapshot() {
      const tx = await snapshots
        .startTransaction()
        .setIsolationLevel('repeatable read')
        .setAccessMode('read only')
        .execute();
      return { db: asWriter(tx), release: () => tx.rollback().execute() };
    },
    async close() {
      await Promise.all([reads, writes, snapshots].map((pool) => pool.destroy()));
    },
  };
}
