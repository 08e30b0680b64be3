import type { Schema } from '../../migration.ts';
import { address, country, idOf, integer, optionalIdOf, text, version } from './columns.ts';

const list = "text not null default '[]'";
const off = 'integer not null default 0';

export async function customers({ createTable, createIndex, run }: Schema): Promise<void> {
  await createTable('providers', {
    id: 'id',
    version,
    plant: 'text not null unique',
    name: text,
    nameKey: text,
    salesOrg: 'text',
    number: 'text',
    plantName: 'text',
    fsrCode: 'text',
    srvOrgCode: 'text',
    vatId: 'text',
    blockSync: off,
    emails: list,
    missingChecklistEmails: list,
    ecofogDistributionEmails: list,
    ...address,
  });
  await createTable(
    'providerCountries',
    { providerId: idOf('providers'), countryCode: country },
    'primary key ("providerId", "countryCode")',
  );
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
    disabledBySap: off,
    blockSync: off,
    defaultProviderId: optionalIdOf('providers'),
    seasonPass: 'text',
    seasonPassFrom: 'text',
    seasonPassTo: 'text',
    seasonPassProducts: list,
    soldToEmails: list,
    shipToEmails: list,
    payerName: 'text',
    payerNumber: 'text',
    consignment: off,
    ...address,
  });
  await createIndex('customers', 'name', ['nameKey', 'id']);
  await createIndex('customers', 'region', ['region', 'nameKey', 'id']);
  await createTable(
    'customerProviders',
    { customerId: idOf('customers'), providerId: idOf('providers'), type: 'integer', imported: integer },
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
  await createIndex('rooms', 'name', ['nameKey', 'id']);
  await createTable('contacts', {
    id: 'id',
    version,
    customerId: idOf('customers'),
    number: 'text',
    firstname: 'text',
    lastname: 'text',
    phone: 'text',
    customerPO: 'text',
    nameKey: text,
    searchKey: text,
    enabled: integer,
  });
  await createIndex('contacts', 'customer', ['customerId', 'id']);
  await createIndex('contacts', 'name', ['nameKey', 'id']);
  await createTable('accountManagers', {
    id: 'id',
    version,
    number: 'text not null unique',
    name: text,
    nameKey: text,
    email: 'text',
    enabled: integer,
  });
  await createTable('determinations', {
    id: 'id',
    version,
    productType: 'text',
    soldToId: optionalIdOf('customers'),
    shipToId: optionalIdOf('customers'),
    accountManagerId: idOf('accountManagers'),
  });
  const covered = ['(coalesce("soldToId", 0))', '(coalesce("shipToId", 0))', `(coalesce("productType", ''))`];
  await createIndex('determinations', 'covered', covered, { unique: true });
  await createTable('seasons', { id: 'id', version, name: text, nameKey: 'text not null unique' });
  await run(`insert into seasons (name, "nameKey") values ('CURRENT', 'current')`);
}
