import { sql } from 'kysely';
import { notAllowed } from '../../../../domain/access/rights.ts';
import { ordersIn } from '../../../db/scoped.ts';
import type { EditContext } from '../../../records/kind.ts';

/** The providers or the region of an import's user may have changed since it ran. */
export async function refuseBeyondReach(importId: number, { db, scope, caller }: EditContext): Promise<void> {
  if (scope.kind === 'company') return;
  const { rows } = await sql`select 1 from "importJournal" as entry
    join orders as own on own.id between entry."recordId" and coalesce(entry."lastId", entry."recordId")
    where entry."importId" = ${importId} and entry."tableName" = 'orders'
      and not exists ${ordersIn(db, scope).select('orders.id').where(sql<boolean>`orders.id = own.id`)} limit 1`.execute(
    db,
  );
  if (rows.length > 0) throw notAllowed(caller.role, 'admin', 'undo an import of orders that are now out of reach');
}
