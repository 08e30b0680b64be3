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
export const earlyStatements = 30;

export interface Lent {
  query(text: string, values: unknown[]): Promise<pg.QueryResult>;
  /** Sends the queries that `send` makes in one write to the socket. */
  together(send: () => void): void;
  release(discard?: boolean): void;
}

export interface Lender {
  connect(): Promise<Pick<Lent, 'query' | 'release'>>;
  end(): Promise<void>;
}

/** It names a lost connection as such, and never lends it again. */
export function lending(pool: pg.Pool): Omit<Lender, 'connect'> & { connect(): Promise<Lent> } {
  const names = new Map<string, string>();
  function nameOf(text: string): string | undefined {
    if (!text.startsWith(preparedMark)) return undefined;
    if (!names.has(text) && names.size < mostPlans) names.set(text, `planner_${names.size}`);
    return names.get(text);
  }

  function lent(client: pg.PoolClient): Lent {
    let loss: Error | undefined;
    let statements = 0;
    async function query(text: string, values: unknown[]): Promise<pg.QueryResult> {
      if (loss) throw loss;
      try {
        return await client.query({ name: statements++ < earlyStatements ? nameOf(text) : undefined, text, values });
      } catch (error) {
        if (!isLoss(error)) throw error;
        if (!loss) client.release(true);
        loss = connectionLost(error, { isAtCommit: text === 'commit' });
        throw loss;
      }
    }
    function together(send: () => void): void {
      client.connection.stream.cork();
      send();
      client.connection.stream.uncork();
    }
    return { query, together, release: (discard) => void (loss || client.release(discard)) };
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
