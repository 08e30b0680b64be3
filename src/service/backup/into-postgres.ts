import { sql } from 'kysely';
import { PlannerError, systemCode } from '../../domain/errors.ts';
import { connectDatabase, type Writer } from '../db/database.ts';
import { storedVersion, tableNames } from '../db/format.ts';
import { takeLock } from '../db/lock.ts';
import { openPool, presenceLock } from '../db/postgres-pool.ts';
import { rolledBack } from '../db/writes.ts';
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
        const old = await tableNames(tx, 'postgres');
        if (old.length > 0) await sql`drop table ${listOf(old)}`.execute(tx).catch(nameDependents);
        const result = await load(tx, 'postgres');
        await settle(tx, old);
        return result;
      }).finally(database.close);
    },
  };
}

const listOf = (tables: string[]) => sql.join(tables.map((name) => sql.id(name)));

async function settle(tx: Writer, old: string[]): Promise<void> {
  const tables = await tableNames(tx, 'postgres');
  const strangers = old.filter((name) => !tables.includes(name));
  if (strangers.length > 0) throw inTheWay(`tables that are not planner's (${strangers.join(', ')})`);
  // Until the server gathers statistics by itself, it would plan as if the tables were empty.
  await sql`analyze ${listOf(tables)}`.execute(tx);
}

function nameDependents(error: unknown): never {
  if (systemCode(error) !== '2BP01') throw error;
  const [first] = String(Reflect.get(Object(error), 'detail')).split('\n');
  throw inTheWay(`things that depend on its tables (${first})`);
}

function inTheWay(what: string): PlannerError {
  return new PlannerError('invalid', `The workspace has ${what}, which a restore would drop. Nothing was changed.`, {
    hint: 'Move or drop them first, or restore into an empty database.',
  });
}
