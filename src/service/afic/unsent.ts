import { sql } from 'kysely';
import { wholeCompany } from '../../domain/access/scope.ts';
import type { OrderDetails } from '../../domain/orders/details.ts';
import { countriesShowing } from '../../domain/orders/features.ts';
import { finishedCodes } from '../../domain/orders/status.ts';
import { holds, isAmong } from '../db/conditions.ts';
import type { Reader } from '../db/database.ts';
import { ordersIn, type Query } from '../db/scoped.ts';
import type { Row } from '../db/tables.ts';
import { fromJson } from '../db/values.ts';

/** Changes when an order is completed again, or gets another checklist. */
const mark = sql<string>`coalesce(orders."completedAt", '') || ' ' || coalesce(
  (select max(sha256) from "orderFiles" as file where file."orderId" = orders.id and file.kind = 'checklist'), '')`;

function unsent(db: Reader): Query<'orders'> {
  return ordersIn(db, wholeCompany)
    .where(isAmong('countryCode', countriesShowing('aficOrderNumber')))
    .where(isAmong('status', finishedCodes))
    .where(holds(sql.ref('details'), '"aficOrderNumber":"'))
    .where(sql<boolean>`not exists (
      select 1 from "aficSent" as sent where sent."orderId" = orders.id and sent.mark = ${mark})`);
}

export function unsentChecklists(db: Reader): Promise<{ id: number; number: number }[]> {
  return unsent(db).select(['id', 'number']).orderBy('number').execute();
}

/** Nothing if the order has been reopened or archived since it was listed. */
export async function unsentChecklist(
  db: Reader,
  id: number,
): Promise<{ row: Row<'orders'>; mark: string; aficOrderNumber: string } | undefined> {
  const row = await unsent(db).selectAll().select(mark.as('mark')).where('id', '=', id).executeTakeFirst();
  return row && { row, mark: row.mark, aficOrderNumber: String(fromJson<OrderDetails>(row.details).aficOrderNumber) };
}
