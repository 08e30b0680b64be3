import {
  type Archive,
  type ArchivedOrder,
  type ArchiveEvent,
  archive,
  archivedOrder,
  archiveEvent,
  archiveFilters,
  type Candidate,
  type CreatedArchive,
  candidate,
  createdArchive,
  type RestoredArchive,
  restoredArchive,
} from '../api/archive.ts';
import { orderSorts } from '../api/routes/orders.ts';
import { wallClock } from '../domain/days.ts';
import { regionName } from '../domain/master-data/regions.ts';
import { volumeUnitLabels } from '../domain/master-data/rooms.ts';
import { statusLabel } from '../domain/orders/status.ts';
import { counted } from '../domain/text.ts';
import { changeText, eventColumns } from './history.ts';
import { orderSections } from './order-sections.ts';
import { statusTone } from './orders.ts';
import { joinText, resource, type View } from './view.ts';

const noun: View<unknown>['noun'] = ['archive', 'archives'];

export const archives: View<Archive> = {
  noun,
  schema: archive,
  columns: [
    { header: 'Name', text: (each) => each.name },
    { header: 'Orders', text: (each) => each.ordersCount, align: 'right' },
    { header: 'Providers', text: (each) => each.providers.map(({ plant }) => plant).join(', '), shrinks: true },
    { header: 'Before', text: (each) => each.before },
    { header: 'Created (UTC)', text: (each) => wallClock(each.at) },
    { header: 'By', text: (each) => each.user, shrinks: true, optional: true },
  ],
};

export const archiveCandidates: View<Candidate> = {
  noun: ['provider', 'providers'],
  schema: candidate,
  columns: [
    { header: 'Plant', text: (each) => each.plant },
    { header: 'Provider', text: (each) => each.name, shrinks: true },
    { header: 'Region', text: (each) => regionName(each.region) },
    { header: 'Country', text: (each) => each.countries.join(', '), shrinks: true },
    { header: 'Customers', text: (each) => each.customersCount, align: 'right' },
    { header: 'Orders', text: (each) => each.ordersCount, align: 'right' },
    { header: 'Unfinished', text: (each) => each.unfinishedCount, align: 'right', optional: true },
  ],
};

export const archiveEvents: View<ArchiveEvent> = {
  noun: ['entry', 'entries'],
  schema: archiveEvent,
  columns: [
    ...eventColumns,
    { header: 'Archive', text: (entry) => entry.archive, shrinks: true },
    { header: 'Details', text: (entry) => entry.changes.map(changeText).join('; '), shrinks: true },
  ],
};

export const archivedOrders = resource({
  noun: ['archived order', 'archived orders'],
  schema: archivedOrder,
  filters: archiveFilters,
  sorts: orderSorts,
  page: (api) => api.archives.page,
  columns: [
    { header: 'Number', text: (order) => order.number },
    { header: 'Application', text: (order) => wallClock(order.applicationScheduledDate) },
    { header: 'Sold to', text: (order) => order.soldToName, shrinks: true, optional: true },
    { header: 'Ship to', text: (order) => order.shipToName, shrinks: true },
    { header: 'Room', text: (order) => order.roomName, shrinks: true },
    {
      header: 'Volume',
      text: ({ room }) => room && `${room.volume} ${volumeUnitLabels[room.unit]}`,
      align: 'right',
      optional: true,
    },
    { header: 'Status', text: (order) => statusLabel(order.status), tone: (order) => statusTone(order.status) },
    { header: 'Archive', text: (order) => order.archive.name, shrinks: true },
  ],
  details(order: ArchivedOrder) {
    const place = { label: 'Archive', text: `${order.archive.name} (read-only)` };
    return orderSections(order, statusTone(order.status)).map((section, index) =>
      index === 0 ? { ...section, lines: [place, ...section.lines] } : section,
    );
  },
});

export const createdArchives: View<CreatedArchive> = { noun, schema: createdArchive, columns: [] };
export const restoredArchives: View<RestoredArchive> = { noun, schema: restoredArchive, columns: [] };

/** `12 orders of 3 customers. Still live: 2 unfinished orders` */
export function createdText({ ordersCount, customersCount, unfinishedCount, laterCount }: CreatedArchive): string {
  const staying = joinText(
    ' and ',
    counted(unfinishedCount, 'unfinished order'),
    laterCount > 0 && counted(laterCount, 'later one'),
  );
  return `${counted(ordersCount, 'order')} of ${counted(customersCount, 'customer')}. Still live: ${staying}`;
}

export function restoredText({ ordersCount, leftCount }: RestoredArchive): string {
  const left = leftCount > 0 ? `It still holds ${counted(leftCount, 'order')}` : 'That leaves no archive of this name';
  return `${counted(ordersCount, 'order')} back in the live lists. ${left}`;
}
