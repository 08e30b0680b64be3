import { sql } from 'kysely';
import type { Order } from '../../api/order.ts';
import type { OrderFilter } from '../../api/order-filters.ts';
import type { Page } from '../../api/paging.ts';
import { isAmong } from '../db/conditions.ts';
import { byNumber, byText, readPage, type SortKey } from '../db/paging.ts';
import { ordersIn } from '../db/scoped.ts';
import type { InputOfRoute, ReadContext } from '../handlers.ts';
import { idsOf } from '../references.ts';
import { orderCondition } from './filter.ts';
import { appointment } from './filter-days.ts';
import { presentOrders } from './present.ts';

type Request = InputOfRoute<'orders', 'page'>;

const byCustomerName = (column: string): SortKey => ({
  kind: 'string',
  value: sql`(select "nameKey" from customers where customers.id = ${sql.ref(column)})`,
});

export async function pageOfOrders(request: Request, context: ReadContext): Promise<Page<Order>> {
  const { db, scope } = context;
  return readPage(request, {
    matching: ordersIn(db, scope).where(await orderCondition(request, context)),
    // An order's row is wide, so the page is chosen from the indexes alone and read afterwards.
    select: (orders) => orders.select('orders.id'),
    id: 'orders.id',
    sorts: {
      applicationScheduledDate: { kind: 'string', value: appointment },
      number: byNumber('orders.number'),
      status: byNumber('orders.status'),
      type: byText('orders.type'),
      soldToName: byCustomerName('orders.soldToId'),
      shipToName: byCustomerName('orders.shipToId'),
    },
    defaultSort: { field: 'applicationScheduledDate', dir: 'desc' },
    async present(page) {
      const rows = await ordersIn(db, scope)
        .selectAll()
        .where(isAmong('orders.id', idsOf(page)))
        .execute();
      const byId = new Map(rows.map((row) => [row.id, row]));
      return presentOrders(
        db,
        page.flatMap(({ id }) => byId.get(id) ?? []),
      );
    },
  });
}

export async function idsOfOrders(filter: OrderFilter, context: ReadContext): Promise<number[]> {
  const matching = ordersIn(context.db, context.scope).where(await orderCondition(filter, context));
  return (await matching.select('orders.id').execute()).map(({ id }) => id).sort((a, b) => a - b);
}
