import type { Schema } from '../../migration.ts';
import { address, idOf, integer, optionalIdOf, text, version } from './columns.ts';

export async function customers({ createTable, createIndex }: Schema): Promise<void> {
  await createTable('providers', {
    id: 'id',
    version,
    plant: 'text not null unique',
    name: text,
    nameKey: text,
    salesOrg: 'text',
    ...address,
  });
  await createTable('customers', {
    id: 'id',
    version,
    number: 'text unique',
    name: text,
    name2: 'text',
    nameKey: text,
    searchKey: text,
    type: integer,
    code: 'text',
    addressNumber: 'text',
    phone: 'text',
    language: 'text',
    enabled: integer,
    disabledBySap: 'integer not null default 0',
    blockSync: 'integer not null default 0',
    defaultProviderId: optionalIdOf('providers'),
    seasonPass: 'text',
    seasonPassFrom: 'text',
    seasonPassTo: 'text',
    seasonPassProducts: "text not null default '[]'",
    ...address,
  });
  await createIndex('customers', 'name', ['nameKey', 'id']);
  await createTable(
    'customerProviders',
    { customerId: idOf('customers'), providerId: idOf('providers'), imported: integer },
    'primary key ("customerId", "providerId")',
  );
  await createIndex('customerProviders', 'provider', ['providerId', 'customerId']);
  await createTable('rooms', {
    id: 'id',
    version,
    shipToId: idOf('customers'),
    number: 'integer unique',
    name: text,
    nameKey: text,
    volume: 'bigint not null',
    unit: text,
    capacity: 'bigint',
    capacityUnit: 'text',
    roomComments: 'text',
    enabled: integer,
  });
  await createIndex('rooms', 'shipTo', ['shipToId', 'nameKey']);
}
