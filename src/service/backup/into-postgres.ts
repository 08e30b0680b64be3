import { sql } from 'kysely';
import { connectDatabase } from '../db/database.ts';
import { storedVersion, tableNames } from '../db/format.ts';
import { takeLock } from '../db/lock.ts';
import { openPool, presenceLock } from '../db/postgres-pool.ts';
import { rolledBack } from '../db/writes.ts';
import { listOfTables, replacePostgresTables } from '../workspace/postgres-tables.ts';
import { type Destination, filledMeanwhile, refuseWhile } from './destination.ts';

/** The old tables are dropped and the new ones filled in one transaction. */
export function postgresAt(url: string): Destination {
  async function refuseIfOpen(): Promise<void> {
    const pool = openPool(url, 1);
    const isOpen = async (): Promise<boolean> =>
      !(await pool.query(`select pg_try_advisory_xact_lock(${presenceLock}) as free`)).rows[0].free;
    await refuseWhile(isOpen).finally(() => pool.end());
  }

  return {
    refuseIfOpen,
    async fill(load, { replaces, dryRun }) {
      if (replaces) await refuseIfOpen();
      const database = await connectDatabase(url);
      const write = dryRun ? rolledBack(database) : database.write;
      return write(async (tx) => {
        await takeLock(tx, 'postgres', 'migrations');
        if ((await storedVersion(tx, 'postgres')) > 0 && !replaces) throw filledMeanwhile();
        const result = await replacePostgresTables(tx, 'restore', () => load(tx, 'postgres'));
        // Until the server gathers statistics by itself, it would plan as if the tables were empty.
        await sql`analyze ${listOfTables(await tableNames(tx, 'postgres'))}`.execute(tx);
        return result;
      }).finally(database.close);
    },
  };
}
