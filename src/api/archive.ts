import * as z from 'zod';
import { archiveMessages, archiveName } from '../domain/archives/archive.ts';
import * as field from '../domain/field-kinds.ts';
import { providerField } from '../domain/master-data/providers.ts';
import { statusFilter } from '../domain/orders/status.ts';
import { historyEntry } from './history.ts';
import { order } from './order.ts';
import { orderFilters } from './order-filters.ts';
import { address, named, optionalNumber, optionalText, region } from './schemas.ts';

export const provider = order.shape.provider;
export const party = order.shape.soldTo.extend({ enabled: z.boolean() });
export type ArchivedCustomer = z.output<typeof party>;

/** Its providers and counts are those within the caller's reach. */
export const archive = named.extend({
  before: optionalText,
  at: z.string(),
  user: z.string(),
  providers: z.array(provider),
  ordersCount: z.number(),
  hasContactsExport: z.boolean(),
});
export type Archive = z.output<typeof archive>;

export const candidate = provider.extend({
  region,
  /** These three are of the orders that an archive would take. */
  countries: z.array(z.string()),
  customersCount: z.number(),
  ordersCount: z.number(),
  unfinishedCount: z.number(),
});
export type Candidate = z.output<typeof candidate>;

export const createdArchive = named.extend({
  ordersCount: z.number(),
  customersCount: z.number(),
  /** These two stayed live: the providers' unfinished orders, and the finished ones that are not `before`. */
  unfinishedCount: z.number(),
  laterCount: z.number(),
  warnings: z.array(z.string()),
});
export type CreatedArchive = z.output<typeof createdArchive>;

/** With none left, the archive is gone. */
export const restoredArchive = named.extend({ ordersCount: z.number(), leftCount: z.number() });
export type RestoredArchive = z.output<typeof restoredArchive>;

export const archivedOrder = order.extend({
  archive: named,
  pk: z.object({ id: z.number(), archiveId: z.number() }),
  soldTo: party,
  shipTo: party,
  room: order.shape.room.unwrap().extend({ enabled: z.boolean() }).nullable(),
  // The flat names of the spec's archived order.
  providerId: z.number(),
  soldToId: z.number(),
  shipToId: z.number(),
  shipToAddress: address,
  roomId: optionalNumber,
  level: optionalText,
});
export type ArchivedOrder = z.output<typeof archivedOrder>;

export const archiveEvent = historyEntry.extend({ archive: z.string() });
export type ArchiveEvent = z.output<typeof archiveEvent>;

export const archiveFields = {
  archiveName: { ...archiveName, flag: false as const, required: true as const, missing: archiveMessages.noName },
  providers: field.many(providerField()),
  providerIds: field.many(field.id('Provider ids')),
  before: field.day({ label: 'Only orders applied before this day' }),
};

const { region: _region, season: _season, emailSent: _emailSent, ...sharedFilters } = orderFilters;
export const archiveFilters = {
  archive: { ...archiveName, label: 'Archive', help: 'its name' },
  numbers: field.many(field.integer({ label: 'Order number', flag: 'number', placeholder: 'NUMBER' })),
  ...sharedFilters,
  status: field.many({ ...statusFilter, choices: ['cancelled', 'completed', 'completed-paper', 'self-completed'] }),
  archiveId: field.id('Archive id'),
};
