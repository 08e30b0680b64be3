import type { Migration, Schema } from '../migration.ts';

const text = 'text not null';
const integer = 'integer not null';
const version = 'integer not null default 1';
const country = 'text not null references countries (code)';
const address = {
  street: 'text',
  postalCode: 'text',
  city: 'text',
  state: 'text',
  countryCode: country,
  region: integer,
};

const idOf = (table: string): string => `integer not null references "${table}" (id)`;
const optionalIdOf = (table: string): string => `integer references "${table}" (id)`;

export const migrate: Migration = async (schema) => {
  await schema.createTable('meta', { key: 'text primary key', value: text });
  await schema.createTable('settings', { key: 'text primary key', value: text });
  await schema.createTable('counters', { name: 'text primary key', value: integer });
  await schema.createTable('imports', { id: 'id', kind: text, at: text, username: text, report: text });
  await catalogue(schema);
  await customers(schema);
  await users(schema);
  await orders(schema);
};

async function catalogue({ createTable, createIndex }: Schema): Promise<void> {
  await createTable('countries', {
    code: 'text primary key',
    version,
    name: text,
    region: integer,
    timezones: text,
    languages: text,
    flags: text,
    salesOrg: 'text',
  });
  await createTable('crops', { id: 'id', name: 'text not null unique' });
  await createTable('materials', {
    id: 'id',
    version,
    number: 'text not null unique',
    name: text,
    materialType: text,
    formulation: 'text',
    contentSize: text,
    unit: text,
    basis: text,
    enabled: integer,
  });
  await createTable('rates', { id: 'id', version, formulation: text, name: text, gramsPerM3: text, basis: text });
  await createTable('cropCountries', { id: 'id', version, cropId: idOf('crops'), countryCode: country });
  await createIndex('cropCountries', 'key', ['countryCode', 'cropId'], { unique: true });
  await createTable('useRates', { cropCountryId: idOf('cropCountries'), rateId: idOf('rates'), level: 'text' });
  await createIndex('useRates', 'key', ['cropCountryId', 'rateId'], { unique: true });
}

async function customers({ createTable, createIndex }: Schema): Promise<void> {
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

async function users({ createTable, createIndex }: Schema): Promise<void> {
  await createTable('users', {
    id: 'id',
    version,
    username: 'text not null unique',
    firstname: text,
    lastname: text,
    nameKey: text,
    role: text,
    region: integer,
    licenseNumber: 'text',
    enabled: integer,
    passwordHash: 'text',
    passwordSetAt: 'text',
  });
  await createTable(
    'userProviders',
    { userId: idOf('users'), providerId: idOf('providers') },
    'primary key ("userId", "providerId")',
  );
  await createTable(
    'userCountries',
    { userId: idOf('users'), countryCode: country },
    'primary key ("userId", "countryCode")',
  );
  await createTable('tokens', {
    id: 'id',
    hash: 'text not null unique',
    userId: idOf('users'),
    createdAt: text,
    expiresAt: text,
  });
  await createIndex('tokens', 'user', ['userId']);
}

async function orders({ createTable, createIndex, run }: Schema): Promise<void> {
  await createTable('orders', {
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
    cropId: optionalIdOf('crops'),
    formulation: 'text',
    level: 'text',
    timezone: text,
    applicationAt: 'text',
    applicationOffset: 'integer',
    applicationDay: 'text',
    validationAt: 'text',
    validationOffset: 'integer',
    completedAt: 'text',
    completedOffset: 'integer',
    completedDay: 'text',
    applicatorId: optionalIdOf('users'),
    validatorId: optionalIdOf('users'),
    language: text,
    sequence: 'text',
    parentOrderNumber: 'integer',
    searchKey: text,
    details: text,
    calculation: 'text',
  });
  await createIndex('orders', 'date', [`(coalesce("applicationAt", ''))`, 'id']);
  await createIndex('orders', 'day', ['applicationDay']);
  await createIndex('orders', 'soldTo', ['soldToId']);
  await createIndex('orders', 'shipTo', ['shipToId']);
  await createTable('orderHistory', {
    id: 'id',
    orderId: idOf('orders'),
    at: text,
    username: text,
    action: text,
    reason: 'text',
    changes: text,
  });
  await createIndex('orderHistory', 'order', ['orderId', 'id']);
  await run(`insert into counters (name, value) values ('orderNumber', 100000)`);
}
