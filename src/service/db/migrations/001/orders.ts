import type { Schema } from '../../migration.ts';
import { country, idOf, integer, optionalIdOf, text, version } from './columns.ts';

/** Also the columns of `archivedOrders`, where a row moves with its id. So no foreign key may point at an order. */
export const orderTable = {
  id: 'id',
  version,
  number: 'integer not null unique',
  type: text,
  status: integer,
  season: text,
  region: integer,
  countryCode: country,
  providerId: idOf('providers'),
  soldToId: idOf('customers'),
  shipToId: idOf('customers'),
  roomId: optionalIdOf('rooms'),
  roomVolume: 'bigint',
  roomUnit: 'text',
  roomCapacity: 'bigint',
  roomCapacityUnit: 'text',
  cropId: optionalIdOf('crops'),
  formulation: 'text',
  level: 'text',
  timezone: text,
  applicationAt: 'text',
  applicationOffset: 'integer',
  applicationDay: 'text',
  validationAt: 'text',
  validationOffset: 'integer',
  validationDay: 'text',
  completedAt: 'text',
  completedOffset: 'integer',
  completedDay: 'text',
  applicatorId: optionalIdOf('users'),
  validatorId: optionalIdOf('users'),
  accountManagerId: optionalIdOf('accountManagers'),
  language: text,
  sequence: 'text',
  parentOrderNumber: 'integer',
  specialProcess: 'text',
  externalOrigin: 'text',
  externalId: 'text',
  externalKey: 'text unique',
  requestKey: 'text unique',
  requestHash: 'text',
  switches: text,
  searchKey: text,
  details: text,
  treatment: text,
  calculation: 'text',
  edited: 'text',
  used: 'text',
  dropOffVarieties: 'text',
  emailSent: 'integer not null default 0',
  roomKey: 'text',
};

export async function orders({ createTable, createIndex, run }: Schema): Promise<void> {
  await createTable('orders', orderTable);
  await createTable('orderHistory', {
    id: 'id',
    orderId: integer,
    at: text,
    username: text,
    action: text,
    reason: 'text',
    changes: text,
  });
  await createIndex('orderHistory', 'order', ['orderId', 'id']);
  await createTable('orderFiles', {
    id: 'id',
    orderId: integer,
    kind: text,
    name: text,
    contentType: text,
    size: integer,
    sha256: text,
    at: text,
    username: text,
    // Last, so that SQLite reads the other columns without passing through it.
    content: 'blob not null',
  });
  await createIndex('orderFiles', 'order', ['orderId', 'id']);
  await run(`insert into counters (name, value) values ('orderNumber', 100000)`);
}
