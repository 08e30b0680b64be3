import type { Schema } from '../../migration.ts';
import { country, idOf, integer, optionalIdOf, text, version } from './columns.ts';

export async function users({ createTable, createIndex }: Schema): Promise<void> {
  await createTable('users', {
    id: 'id',
    version,
    username: 'text not null unique',
    firstname: text,
    lastname: text,
    nameKey: text,
    lastnameKey: text,
    role: text,
    region: integer,
    licenseNumber: 'text',
    enabled: integer,
    passwordHash: 'text',
    passwordSetAt: 'text',
    formerPasswords: 'text',
    wrongPasswords: `${integer} default 0`,
    blocked: `${integer} default 0`,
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
    name: 'text',
    readOnly: integer,
    parentId: `${optionalIdOf('tokens')} on delete cascade`,
    createdAt: text,
    expiresAt: text,
  });
  await createIndex('tokens', 'user', ['userId']);
  await createIndex('tokens', 'parent', ['parentId']);
  await createTable('resetCodes', { hash: `${text} primary key`, userId: idOf('users'), expiresAt: text });
  await createTable('tallies', { key: `${text} primary key`, count: integer, endsAt: text });
  await createIndex('tallies', 'end', ['endsAt']);
}
