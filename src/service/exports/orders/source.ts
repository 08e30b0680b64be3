import type { OrderFilter } from '../../../api/order-filters.ts';
import { requireRight } from '../../../domain/access/rights.ts';
import { wholeCompany } from '../../../domain/access/scope.ts';
import type { Reference } from '../../../domain/fields.ts';
import { keptRecords } from '../../archives/present.ts';
import { archiveFinder } from '../../archives/read.ts';
import { archivedCondition } from '../../archives/search.ts';
import { prepared } from '../../db/prepared.ts';
import { archivedAsLive, type OrdersIn, ordersIn, type Query } from '../../db/scoped.ts';
import { inBatches } from '../../db/values.ts';
import type { ReadContext } from '../../handlers.ts';
import { orderCondition } from '../../orders/filter.ts';
import { presentOrders } from '../../orders/present.ts';
import { currentRecords, type ReadRecords, referentsOf } from '../../orders/referents.ts';
import { shownColumns } from '../../orders/shown-columns.ts';
import { materialsOnly } from '../../orders/stored-calculation.ts';
import { idsOf, References } from '../../references.ts';
import type { Line } from './lines.ts';

/** Each look for the next orders may have to sort all that are left, so it takes many. */
const idsAtOnce = 20_000;
/** Few, so that others wait little for their turn, and the garbage dies young. */
const ordersAtOnce = 125;
const mostRemembered = 30_000;

/** The orders of an export: live ones, or those of an archive with the names that it keeps. */
interface Source {
  matching: Query<'orders'>;
  among: OrdersIn;
  records: ReadRecords;
}

export async function sourceOf(
  filter: OrderFilter & { archive?: Reference | null },
  context: ReadContext,
): Promise<Source> {
  const { db, scope, caller } = context;
  if (filter.archive) requireRight(caller.role, 'menu.archive.list', 'export archived orders');
  const references = new References();
  const archive = await references.one('archive', filter.archive, archiveFinder(context));
  references.refuseUnknown();
  if (!archive) {
    const matching = ordersIn(db, scope).where(await orderCondition(filter, context));
    return { matching, among: ordersIn, records: currentRecords(db) };
  }
  const matching = archivedAsLive(db, scope).where(
    await archivedCondition({ ...filter, archive: null, archiveId: archive.id }, context),
  );
  return { matching, among: archivedAsLive, records: keptRecords(db, archive.id) };
}

/** Every matching order, by number. */
export async function* linesOf(
  { matching, among, records }: Source,
  { db, dialect }: ReadContext,
): AsyncIterable<Line[]> {
  const read = remembering(records);
  const rowsOf = prepared<{ ids: number[] }>()((_, slots) =>
    among(db, wholeCompany)
      .select(shownColumns)
      .select(materialsOnly(dialect).as('calculation'))
      .where(slots.among('orders.id', 'ids')),
  );
  const next = matching.select(['orders.id', 'orders.number']).orderBy('orders.number').limit(idsAtOnce);
  for (let after: number | undefined = -1; after !== undefined; ) {
    const found: { id: number; number: number }[] = await next.where('orders.number', '>', after).execute();
    for (const ids of inBatches(idsOf(found), ordersAtOnce)) {
      const rows = await rowsOf(db, { ids });
      rows.sort((a, b) => a.number - b.number);
      const referred = await referentsOf(rows, read);
      const orders = await presentOrders(db, rows, referred);
      yield orders.map((order) => ({ order, soldTo: referred.customers(order.soldTo.id) }));
    }
    after = found[idsAtOnce - 1]?.number;
  }
}

/** A customer has many orders, and within a snapshot it cannot change. */
function remembering(read: ReadRecords): ReadRecords {
  const known = new Map<string, Map<number, { id: number }>>();
  return async (kind, ids) => {
    const records = known.get(kind) ?? new Map();
    known.set(kind, records);
    if (records.size > mostRemembered) records.clear();
    const missing = ids.filter((id) => !records.has(id));
    if (missing.length > 0) for (const record of await read(kind, missing)) records.set(record.id, record);
    return ids.map((id) => records.get(id));
  };
}
