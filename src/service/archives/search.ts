import { type SqlBool, sql } from 'kysely';
import { type ArchivedOrder, archiveFilters } from '../../api/archive.ts';
import type { OrderFilter } from '../../api/order-filters.ts';
import type { Page, PageRequest } from '../../api/paging.ts';
import type { orderSorts } from '../../api/routes/orders.ts';
import { archiveMessages } from '../../domain/archives/archive.ts';
import { PlannerError } from '../../domain/errors.ts';
import type { ValuesOf } from '../../domain/fields.ts';
import { fold } from '../../domain/text.ts';
import {
  allOf,
  type Condition,
  contains,
  equals,
  isAmong,
  type MaybeCondition,
  oneOf,
  someOf,
} from '../db/conditions.ts';
import { readPage, type SortKey } from '../db/paging.ts';
import { archivedOrdersIn } from '../db/scoped.ts';
import type { ReadContext } from '../handlers.ts';
import { orderCondition } from '../orders/filter.ts';
import { orderSortKeys } from '../orders/list.ts';
import { idsOf, References } from '../references.ts';
import { presentArchived } from './present.ts';
import { archiveFinder } from './read.ts';

type Filter = OrderFilter & ValuesOf<typeof archiveFilters>;

const keptName = (kind: string, column: string) => sql`(
  select "nameKey" from "archivedRecords" as kept
  where kept."archiveId" = orders."archiveId" and kind = ${sql.lit(kind)} and "recordId" = ${sql.ref(column)})`;

const byCustomerName = (column: string): SortKey => ({ kind: 'string', value: keptName('customers', column) });

/** The orders whose archive keeps a fitting record for one of these columns. */
function withKept(kind: string, columns: string[], fits: MaybeCondition): Condition {
  const kept = sql`select "archiveId", "recordId" from "archivedRecords" where ${allOf(equals('kind', kind), fits)}`;
  return someOf(...columns.map((column) => sql<SqlBool>`(orders."archiveId", ${sql.ref(column)}) in (${kept})`));
}

/** Every filter of live orders, as a condition for `archivedOrdersIn`. A name is today's, or the one that was archived. */
export async function archivedCondition(
  { customer, room, ...filter }: Filter,
  context: ReadContext,
): Promise<Condition> {
  const asLive = (asked: OrderFilter): Promise<Condition> =>
    orderCondition({ ...asked, region: asked.region ?? 'all', season: asked.season ?? 'all' }, context);
  const references = new References();
  const archive = await references.one('archive', filter.archive, archiveFinder(context));
  references.refuseUnknown();
  return allOf(
    ...[archive?.id, filter.archiveId].map((id) => equals('orders.archiveId', id)),
    oneOf('orders.number', filter.numbers),
    await asLive(filter),
    customer &&
      someOf(
        await asLive({ customer }),
        withKept('customers', ['soldToId', 'shipToId'], contains('nameKey', customer)),
      ),
    room && someOf(await asLive({ room }), withKept('rooms', ['roomId'], equals('nameKey', fold(room)))),
  );
}

export function refuseUnfiltered(filter: Filter): void {
  const isGiven = (key: string): boolean => key !== 'dateField' && [Reflect.get(filter, key) ?? []].flat().length > 0;
  if (Object.keys(archiveFilters).some(isGiven)) return;
  throw new PlannerError('invalid', archiveMessages.noFilter, { hint: 'An archive, a customer or a day will do.' });
}

export async function pageOfArchived(
  request: Filter & PageRequest<(typeof orderSorts)[number]>,
  context: ReadContext,
): Promise<Page<ArchivedOrder>> {
  const { db, scope } = context;
  return readPage(request, {
    matching: archivedOrdersIn(db, scope).where(await archivedCondition(request, context)),
    select: (orders) => orders.select('orders.id'),
    id: 'orders.id',
    sorts: orderSortKeys(byCustomerName),
    defaultSort: { field: 'number', dir: 'desc' },
    async present(page) {
      const rows = await archivedOrdersIn(db, scope)
        .selectAll()
        .where(isAmong('id', idsOf(page)))
        .execute();
      const byId = new Map(rows.map((row) => [row.id, row]));
      return presentArchived(
        db,
        page.flatMap(({ id }) => byId.get(id) ?? []),
      );
    },
  });
}
