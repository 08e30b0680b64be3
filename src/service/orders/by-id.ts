import { sql } from 'kysely';
import type { Order } from '../../api/order.ts';
import type { Scope } from '../../domain/access/scope.ts';
import type { Reader } from '../db/database.ts';
import { memoryOfCommitted } from '../db/memory.ts';
import { preparedWithin } from '../db/prepared.ts';
import { ordersIn } from '../db/scoped.ts';
import { presentOrders } from './present.ts';

const rowsOf = preparedWithin<{ ids: number[] }>()((db, scope, { among }) =>
  ordersIn(db, scope).selectAll().where(among('orders.id', 'ids')),
);

/** Whatever an order shows is in a steady table or raises its version, except a delivered mail and its syncs. */
const versionsOf = preparedWithin<{ ids: number[] }>()((db, scope, { among }) =>
  ordersIn(db, scope)
    .select(['id', 'version', 'emailSent'])
    .where(among('orders.id', 'ids'))
    .where(sql<boolean>`not exists (select 1 from "orderSyncs" where "orderId" = orders.id)`),
);

const keyOf = ({ id, version, emailSent }: { id: number; version: number; emailSent: number | boolean }): string =>
  `order ${id} ${version} ${Number(emailSent)}`;

/** Those of the orders that are within reach, in the order given. A service presents each version only once. */
export async function ordersById(db: Reader, scope: Scope, ids: number[]): Promise<Order[]> {
  const memory = memoryOfCommitted(db);
  const orders = new Map<number, Order | undefined>();
  if (memory) {
    for (const each of await versionsOf(db, scope, { ids })) orders.set(each.id, memory.get(keyOf(each)) as Order);
  }
  const unknown = ids.filter((id) => !orders.get(id));
  if (unknown.length > 0) {
    for (const order of await presentOrders(db, await rowsOf(db, scope, { ids: unknown }))) {
      if (orders.has(order.id)) memory?.keep(keyOf(order), order);
      orders.set(order.id, order);
    }
  }
  return ids.flatMap((id) => orders.get(id) ?? []);
}
