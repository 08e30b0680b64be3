import type { Order } from '../../api/order.ts';
import type { Hit } from '../../api/routes/search.ts';
import { can } from '../../domain/access/rights.ts';
import type { Condition } from '../db/conditions.ts';
import { customersIn, ordersIn, roomsIn } from '../db/scoped.ts';
import type { TextIndex } from '../db/text-index.ts';
import type { ReadContext } from '../handlers.ts';
import { presentOrders } from '../orders/present.ts';

export type Search = ReadContext & { index: TextIndex; limit: number };

const noDetails = {
  exact: false,
  status: null,
  statusName: null,
  date: null,
  town: null,
  customerNumber: null,
  archive: null,
  archiveId: null,
};

/** Newest first. */
export async function orderHits({ db, scope, limit }: Search, condition: Condition): Promise<Hit[]> {
  const rows = await ordersIn(db, scope).selectAll().where(condition).orderBy('number', 'desc').limit(limit).execute();
  return (await presentOrders(db, rows)).map(orderHit);
}

export function orderHit(order: Order): Hit {
  return {
    kind: 'order',
    id: order.id,
    number: order.number,
    title: [order.shipToName, order.roomName, order.customerPO].filter(Boolean).join(' · '),
    exact: false,
    status: order.status,
    statusName: order.statusName,
    date: order.applicationScheduledDate,
    town: order.shipTo.address.city,
    customerNumber: order.shipTo.number,
    archive: null,
    archiveId: null,
  };
}

export async function customerHits(
  { db, scope, limit }: Search,
  condition: Condition,
  order: 'byName' | 'newestFirst' = 'byName',
): Promise<Hit[]> {
  const matching = customersIn(db, scope).select(['id', 'number', 'name', 'city', 'enabled']).where(condition);
  const sorted = order === 'byName' ? matching.orderBy('nameKey').orderBy('id') : matching.orderBy('id', 'desc');
  return (await sorted.limit(limit).execute()).map(({ id, number, name, city, enabled }) => ({
    kind: 'customer',
    id,
    number,
    title: name,
    ...noDetails,
    statusName: enabled ? null : 'DISABLED',
    town: city,
    customerNumber: number,
  }));
}

export async function roomHits({ db, scope, caller, limit }: Search, condition: Condition): Promise<Hit[]> {
  const rows = await roomsIn(db, scope)
    .select(['rooms.id', 'rooms.number', 'rooms.name', 'customers.name as shipTo'])
    .select(['customers.number as customerNumber', 'city'])
    .where(condition)
    .orderBy('rooms.id')
    .limit(limit)
    .execute();
  return rows.map(({ id, number, name, shipTo, customerNumber, city }) => ({
    kind: 'room',
    id,
    number: can(caller.role, 'room.show_number') ? number : null,
    title: `${name} at ${shipTo}`,
    ...noDetails,
    town: city,
    customerNumber,
  }));
}
