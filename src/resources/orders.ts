import type { HistoryEntry } from '../api/history.ts';
import { type Order, order } from '../api/order.ts';
import { orderFilters } from '../api/order-filters.ts';
import { orderSorts } from '../api/routes/orders.ts';
import { wallClock } from '../domain/days.ts';
import { finishedStatuses, type Status, statusLabel, statusOf } from '../domain/orders/status.ts';
import { explanation } from './doses.ts';
import { changeText, eventColumns, recordHistory } from './history.ts';
import { orderSections } from './order-sections.ts';
import { detailsOf, joinText, resource, type Tone, type View } from './view.ts';

const statusTones: Partial<Record<Status, Tone>> = {
  ...Object.fromEntries(finishedStatuses.map((status) => [status, 'good'])),
  cancelled: 'bad',
  unassigned: 'warning',
  scheduled: 'active',
  applied: 'active',
};

export function statusTone(code: number | null): Tone | undefined {
  const status = code === null ? undefined : statusOf(code);
  return status && statusTones[status];
}

export const orders = resource({
  noun: ['order', 'orders'],
  schema: order,
  filters: orderFilters,
  sorts: orderSorts,
  acrossRegions: ['soldTo', 'shipTo', 'providers', 'countries', 'externalId', 'parentOrderNumber'],
  page: (api) => api.orders.page,
  columns: [
    { header: 'Number', text: (order) => order.number },
    { header: 'Status', text: (order) => statusLabel(order.status), tone: (order) => statusTone(order.status) },
    { header: 'Application', text: (order) => wallClock(order.applicationScheduledDate) },
    { header: 'Ship to', text: (order) => order.shipToName, shrinks: true },
    { header: 'Room', text: (order) => order.roomName, shrinks: true },
    { header: 'Crop', text: (order) => order.cropName, optional: true },
    { header: 'Type', text: (order) => order.type, optional: true },
    { header: 'Sold to', text: (order) => order.soldToName, shrinks: true, optional: true },
  ],
  details: (order) => orderSections(order, statusTone(order.status)),
});

export const explainedOrder: View<Order> = {
  ...orders,
  details: (order) => [...detailsOf(orders, order), ...(order.calculation ? explanation(order.calculation) : [])],
};

export function orderChangeText(change: HistoryEntry['changes'][number]): string {
  if (change.field !== 'status') return changeText(change);
  return joinText(' → ', change.from !== null && statusLabel(Number(change.from)), statusLabel(Number(change.to)));
}

export const orderHistory: View<HistoryEntry> = {
  ...recordHistory,
  columns: [
    ...eventColumns,
    {
      header: 'Changes',
      text: (entry) => entry.changes.map(orderChangeText).join('; '),
      shrinks: true,
      optional: true,
    },
    { header: 'Reason', text: (entry) => entry.reason, shrinks: true },
  ],
};
