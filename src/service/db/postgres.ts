import { Kysely, PostgresDialect, type PostgresPool, sql } from 'kysely';
import { asWriter, type Database, type Sql, type Writer } from './database.ts';
import { batching } from './postgres-batches.ts';
import { type Lender, lending, openPool, presenceLock } from './postgres-pool.ts';
import type { Tables } from './tables.ts';

const mostWrites = 10;
const longestRead = 5 * 60_000;
/** Compiling a query or starting workers for it takes longer than a page does, and large tables tempt the planner to. */
const shortReads = 'set jit = off; set max_parallel_workers_per_gather = 0';

/** Kysely's type of a pool also asks for cursors, which nothing here uses. */
const over = (pool: Lender): Sql =>
  new Kysely<Tables>({ dialect: new PostgresDialect({ pool: pool as unknown as PostgresPool }) });

async function isBlocked(db: Sql, backend: number): Promise<boolean> {
  return (await sql`select 1 where pg_blocking_pids(${backend}) <> '{}'`.execute(db)).rows.length > 0;
}

export function connectPostgres(url: string): Database {
  // Apart, so that writes waiting for a lock and slow readers of long lists cannot starve short reads.
  const pools = {
    reads: openPool(url, 10, {
      pipeline: true,
      query_timeout: longestRead,
      onConnect: (client) => client.query(`${shortReads}; select pg_advisory_lock_shared(${presenceLock})`),
    }),
    writes: openPool(url, mostWrites),
    snapshots: openPool(url, 10),
    upkeep: openPool(url, 2),
  };
  const reads = over(batching(lending(pools.reads)));
  const writes = over(lending(pools.writes));
  const snapshots = over(lending(pools.snapshots));
  const upkeep = over(lending(pools.upkeep));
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
    writeUpkeep: (work) => upkeep.transaction().execute((tx) => work(asWriter(tx))),
    async snapshot() {
      const tx = await snapshots
        .startTransaction()
        .setIsolationLevel('repeatable read')
        .setAccessMode('read only')
        .execute();
      // A snapshot whose connection is lost has ended with it.
      return {
        db: asWriter(tx),
        release: () =>
          tx
            .rollback()
            .execute()
            .catch(() => undefined),
      };
    },
    pools: () =>
      Object.entries(pools).map(([name, pool]) => ({
        name,
        busy: pool.totalCount - pool.idleCount,
        idle: pool.idleCount,
        waiting: pool.waitingCount + (pool === pools.writes ? queue.length : 0),
      })),
    async close() {
      await Promise.all([reads, writes, snapshots, upkeep].map((pool) => pool.destroy()));
    },
  };
}
