import type { Schema } from '../../migration.ts';
import { country, idOf, integer, text, version } from './columns.ts';

export async function users({ createTable, createIndex }: Schema): Promise<void> {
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
