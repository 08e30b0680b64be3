import type { HistoryEntry } from '../api/history.ts';
import { type Order, order, orderFilters, orderSorts } from '../api/routes/orders.ts';
import { wallClock } from '../domain/days.ts';
import { regionName } from '../domain/master-data/regions.ts';
import { volumeUnitLabels } from '../domain/master-data/rooms.ts';
import { doseWarning, isUnconfirmed } from '../domain/materials/calculation.ts';
import { detailFields, detailKeys } from '../domain/orders/input.ts';
import { finishedStatuses, type Status, statusLabel, statusOf } from '../domain/orders/status.ts';
import { changeText, eventColumns, recordHistory } from './history.ts';
import { addressText, joinText, type Line, resource, type Section, type Tone, type View } from './view.ts';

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

function partyText({ number, name }: Order['soldTo']): string {
  return joinText(' ', name, number && `(${number})`);
}

function details(order: Order): Section[] {
  const { room, formulation, calculation } = order;
  const visit = (when: string | null, who: Order['applicator']): string =>
    joinText(' by ', wallClock(when) || (who && 'no date'), who?.name);
  return [
    {
      title: `Order ${order.number}`,
      lines: [
        { label: 'Status', text: statusLabel(order.status), tone: statusTone(order.status) },
        { label: 'Type', text: order.type },
        { label: 'Sold to', text: partyText(order.soldTo) },
        { label: 'Ship to', text: partyText(order.shipTo) },
        { label: 'Address', text: addressText(order.shipTo.address) },
        { label: 'Phone', text: order.shipTo.phone },
        { label: 'Room', text: room && `${room.name}, ${room.volume} ${volumeUnitLabels[room.unit]}` },
        { label: 'Treatment', text: joinText(', ', order.cropName, formulation?.name, formulation?.level) },
        { label: 'Application', text: visit(order.applicationScheduledDate, order.applicator) || 'not scheduled' },
        { label: 'Validation', text: visit(order.validationScheduledDate, order.validator) },
        { label: 'Completed', text: wallClock(order.completedDate) },
        { label: 'Time zone', text: order.timezone },
        { label: 'Provider', text: `${order.provider.name} (${order.provider.plant})` },
        { label: 'Season', text: `${order.season}, ${regionName(order.region)}` },
        { label: 'Sequence', text: joinText(' after order ', order.sequenceNumber, order.parentOrderNumber) },
        ...detailKeys.map(
          (key): Line => ({
            label: detailFields[key].label,
            text: typeof order[key] === 'boolean' ? 'yes' : order[key],
          }),
        ),
      ],
    },
    {
      title: 'Materials',
      lines: [
        ...order.materialOrdersRecommended.map(
          ({ ceiledQuantity, name, basis }): Line => ({
            label: `${ceiledQuantity} ×`,
            text: `${name} [${basis}]`,
            tone: isUnconfirmed(basis) ? 'warning' : undefined,
          }),
        ),
        { label: 'Warning', text: calculation && doseWarning(calculation.basis), tone: 'warning' },
      ],
    },
  ];
}

export const orders = resource({
  noun: ['order', 'orders'],
  schema: order,
  filters: orderFilters,
  sorts: orderSorts,
  acrossRegions: ['soldTo', 'shipTo', 'providers', 'countries'],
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
  details,
});

function orderChangeText(change: HistoryEntry['changes'][number]): string {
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
