import { sql } from 'kysely';
import { decidingDetermination, type OrderFacts } from '../../domain/master-data/determinations.ts';
import type { Reader } from '../db/database.ts';
import type { Row } from '../db/tables.ts';

/** A disabled account manager's determinations are passed over. */
export async function findDetermination(db: Reader, order: OrderFacts): Promise<Row<'determinations'> | undefined> {
  const candidates = await db
    .selectFrom('determinations')
    .innerJoin('accountManagers', 'accountManagers.id', 'accountManagerId')
    .selectAll('determinations')
    .where('accountManagers.enabled', '=', 1)
    // Spelt as the index is.
    .where(sql`coalesce("soldToId", 0)`, 'in', [0, order.soldToId ?? 0])
    .where(sql`coalesce("shipToId", 0)`, 'in', [0, order.shipToId ?? 0])
    .execute();
  return decidingDetermination(candidates, order);
}

/** The id of the account manager that a new order gets. */
export async function findAccountManager(db: Reader, order: OrderFacts): Promise<number | null> {
  return (await findDetermination(db, order))?.accountManagerId ?? null;
}
