import { sql } from 'kysely';
import type { Order } from '../../api/order.ts';
import type { OrderFilter } from '../../api/order-filters.ts';
import type { Page } from '../../api/paging.ts';
import type { orderSorts } from '../../api/routes/orders.ts';
import { byNumber, byText, pageFrom, type SortKey } from '../db/paging.ts';
import { ordersIn } from '../db/scoped.ts';
import type { InputOfRoute, ReadContext } from '../handlers.ts';
import { idsOf } from '../references.ts';
import { ordersById } from './by-id.ts';
import { criteriaOf, orderCondition } from './filter.ts';
import { appointment } from './filter-days.ts';
import { sourceFor } from './finding/plan.ts';

type Request = InputOfRoute<'orders', 'page'>;

const byCustomerName = (column: string): SortKey => ({
  kind: 'string',
  value: sql`(select "nameKey" from customers where customers.id = ${sql.ref(column)})`,
});

export const orderSortKeys = (byName: (column: string) => SortKey): Record<(typeof orderSorts)[number], SortKey> => ({
  applicationScheduledDate: { kind: 'string', value: appointment },
  number: byNumber('orders.number'),
  status: byNumber('orders.status'),
  type: byText('orders.type'),
  soldToName: byName('orders.soldToId'),
  shipToName: byName('orders.shipToId'),
});

export async function pageOfOrders(request: Request, context: ReadContext): Promise<Page<Order>> {
  const { db, scope } = context;
  // An order's row is wide, so the page is chosen from the indexes alone and read afterwards.
  const source = await sourceFor(await criteriaOf(request, context), request.sort?.field === 'number', context);
  return pageFrom(source, request, {
    id: 'orders.id',
    sorts: orderSortKeys(byCustomerName),
    defaultSort: { field: 'applicationScheduledDate', dir: 'desc' },
    present: (page) => ordersById(db, scope, idsOf(page)),
  });
}

export async function idsOfOrders(filter: OrderFilter, context: ReadContext): Promise<number[]> {
  const matching = ordersIn(context.db, context.scope).where(await orderCondition(filter, context));
  return (await matching.select('orders.id').execute()).map(({ id }) => id).sort((a, b) => a - b);
}
