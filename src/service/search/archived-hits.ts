import type { Hit } from '../../api/routes/search.ts';
import { presentArchived } from '../archives/present.ts';
import { allOf, type Condition, isAmong } from '../db/conditions.ts';
import { archivedOrdersIn } from '../db/scoped.ts';
import { ofCustomers } from '../orders/filter-names.ts';
import { idsOf } from '../references.ts';
import type { Search } from './hits.ts';
import { orderHit } from './order-hits.ts';

/** Newest first. */
export async function archivedHits({ db, scope, limit }: Search, condition: Condition): Promise<Hit[]> {
  const rows = await archivedOrdersIn(db, scope)
    .selectAll()
    .where(condition)
    .orderBy('number', 'desc')
    .limit(limit)
    .execute();
  return (await presentArchived(db, rows)).map((order) => ({
    ...orderHit({
      ...order,
      date: order.applicationScheduledDate,
      town: order.shipTo.address.city,
      customerNumber: order.shipTo.number,
    }),
    kind: 'archived-order',
    archive: order.archive.name,
    archiveId: order.archive.id,
  }));
}

/** `index.holding` would name the table, and a query knows it as `orders`. */
export async function archivedHolding({ index }: Search, texts: string[]): Promise<Condition> {
  const ids = await index.rare('archivedOrders', texts);
  return allOf(ids && isAmong('orders.id', ids), ...texts.map((text) => index.holds('orders', text)));
}

/** The orders of customers that had these words in their name when they were archived. */
export async function ofFormerNames({ db, index, limit }: Search, words: string[]): Promise<Condition> {
  const kept = db.selectFrom('archivedRecords').select('recordId as id').where('kind', '=', 'customers');
  const holding = await index.holding('archivedRecords', words);
  return ofCustomers(holding ? idsOf(await kept.where(holding).limit(limit).execute()) : []);
}
