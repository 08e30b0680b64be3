import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { systemCode } from '../../domain/errors.ts';
import { connectionLost, isConnectionLoss } from './errors.ts';
import { preparedMark } from './prepared.ts';

/** Each connection for reads shares this lock, and a service always has one. So a restore can tell that it runs. */
export const presenceLock = "hashtext(current_schema() || 'presence')";

export function openPool(connectionString: string, max: number, more: pg.PoolConfig = {}): pg.Pool {
  const types = new pg.TypeOverrides();
  // Counts and hundredths are bigints, and all far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    max,
    types,
    connectionTimeoutMillis: 15_000,
    fallback_application_name: 'planner',
    // Without it, a query would wait for ever for a server that has vanished without a word.
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    ...more,
  });
  // A dropped connection fails its query. Without listeners it would also end the process.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', () => undefined));
  return pool;
}

/** The driver's own failures, such as "Connection terminated unexpectedly", have no code and no class. */
const isLoss = (error: unknown): boolean =>
  isConnectionLoss(error) || (error instanceof Error && error.constructor === Error && !systemCode(error));

const mostPlans = 200;
/** Kept plans serve only the start of a transaction. One made for an empty table would not do once an import has filled it. */
const earlyStatements = 30;

/** The pool for Kysely. It names a lost connection as such, and never lends it again. */
export function lending(pool: pg.Pool): PostgresPool {
  const names = new Map<string, string>();
  function nameOf(text: string): string | undefined {
    if (!text.startsWith(preparedMark)) return undefined;
    if (!names.has(text) && names.size < mostPlans) names.set(text, `planner_${names.size}`);
    return names.get(text);
  }

  function lent(client: pg.PoolClient): PostgresPoolClient {
    let loss: Error | undefined;
    let statements = 0;
    async function query(text: string, values: unknown[]): Promise<pg.QueryResult> {
      if (loss) throw loss;
      try {
        return await client.query({ name: statements++ < earlyStatements ? nameOf(text) : undefined, text, values });
      } catch (error) {
        if (!isLoss(error)) throw error;
        loss = connectionLost(error, { isAtCommit: text === 'commit' });
        client.release(true);
        throw loss;
      }
    }
    const release = (discard?: boolean): void => void (loss || client.release(discard));
    // Kysely's type also asks for cursors, which nothing here uses.
    return { query, release } as unknown as PostgresPoolClient;
  }

  return {
    connect: () =>
      pool.connect().then(lent, (error: unknown) => {
        // ENOENT is a missing Unix socket.
        throw isLoss(error) || systemCode(error) === 'ENOENT' ? connectionLost(error) : error;
      }),
    end: () => pool.end(),
  };
}
