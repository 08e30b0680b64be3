import { sql } from 'kysely';
import { PlannerError, systemCode } from '../../domain/errors.ts';
import type { Writer } from '../db/database.ts';
import { tableNames } from '../db/format.ts';

export const listOfTables = (names: string[]) => sql.join(names.map((name) => sql.id(name)));

/** Drops a workspace's tables, for `make` to make them again. It refuses if anything of someone else's would be lost. */
export async function replacePostgresTables<Result>(
  tx: Writer,
  deed: 'restore' | 'reset',
  make: () => Promise<Result>,
): Promise<Result> {
  const inTheWay = (what: string): PlannerError =>
    new PlannerError('invalid', `The workspace has ${what}, which a ${deed} would drop. Nothing was changed.`, {
      hint: 'Move or drop them first, or use an empty database.',
    });
  function nameDependents(error: unknown): never {
    if (systemCode(error) !== '2BP01') throw error;
    const [first] = String(Reflect.get(Object(error), 'detail')).split('\n');
    throw inTheWay(`things that depend on its tables (${first})`);
  }

  const old = await tableNames(tx, 'postgres');
  if (old.length > 0) await sql`drop table ${listOfTables(old)}`.execute(tx).catch(nameDependents);
  const result = await make();
  const made = await tableNames(tx, 'postgres');
  const strangers = old.filter((name) => !made.includes(name));
  if (strangers.length > 0) throw inTheWay(`tables that are not planner's (${strangers.join(', ')})`);
  return result;
}
