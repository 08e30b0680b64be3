import type { User } from '../../api/routes/users.ts';
import { wholeCompany } from '../../domain/access/scope.ts';
import type { Assignee } from '../../domain/orders/order.ts';
import { allOf, equals, isAmong } from '../db/conditions.ts';
import type { Reader } from '../db/database.ts';
import { providersIn } from '../db/scoped.ts';
import type { Row } from '../db/tables.ts';
import { type Finder, idIn, idsOf, theOne } from '../references.ts';

export function userRow(db: Reader, id: number): Promise<Row<'users'>> {
  return db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

/** By email or by id. */
export function userFinder(db: Reader): Finder<Row<'users'>> {
  return async (reference) => {
    const isEmail = typeof reference === 'string' && reference.includes('@');
    const named = isEmail ? equals('username', reference.trim().toLowerCase()) : equals('id', idIn(reference));
    const found = await db.selectFrom('users').selectAll().where(allOf(named)).execute();
    return theOne(reference, found, { noun: 'user', mend: 'Give an email from "planner users list".' });
  };
}

export async function presentUsers(db: Reader, rows: Row<'users'>[]): Promise<User[]> {
  const ofThese = isAmong('userId', idsOf(rows));
  const providers = await providersIn(db, wholeCompany)
    .innerJoin('userProviders', 'userProviders.providerId', 'providers.id')
    .select(['userId', 'providers.id', 'providers.name'])
    .where(ofThese)
    .orderBy('providers.plant')
    .execute();
  const countries = await db
    .selectFrom('userCountries')
    .innerJoin('countries', 'countries.code', 'userCountries.countryCode')
    .select(['userId', 'countries.code', 'countries.name'])
    .where(ofThese)
    .orderBy('countries.code')
    .execute();
  return rows.map((row) => ({
    id: row.id,
    version: row.version,
    username: row.username,
    firstname: row.firstname,
    lastname: row.lastname,
    role: row.role,
    region: row.region,
    providers: providers.filter(({ userId }) => userId === row.id).map(({ id, name }) => ({ id, name })),
    countries: countries.filter(({ userId }) => userId === row.id).map(({ code, name }) => ({ code, name })),
    licenseNumber: row.licenseNumber,
    enabled: row.enabled === 1,
    blockedByPassword: row.blocked === 1,
  }));
}

export async function presentUser(db: Reader, row: Row<'users'>): Promise<User> {
  return (await presentUsers(db, [row]))[0] as User;
}

export function assigneeFinder(db: Reader): Finder<Assignee> {
  return async (reference) => {
    const users = db
      .selectFrom('users')
      .leftJoin('userProviders', 'userProviders.userId', 'users.id')
      .select(['id', 'username', 'role', 'enabled', 'providerId']);
    const rows = await (typeof reference === 'string'
      ? users.where('username', '=', reference.toLowerCase())
      : users.where('id', '=', reference.id)
    ).execute();
    const providerIds = rows.flatMap(({ providerId }) => providerId ?? []);
    const found = rows.map(({ id, username, role, enabled }) => ({
      id,
      username,
      role,
      enabled: enabled === 1,
      providerIds,
    }));
    return theOne(reference, found, {
      noun: 'user',
      mend: 'Give the email of a user; "planner users create" adds one.',
    });
  };
}
