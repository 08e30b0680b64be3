import type { User } from '../../api/routes/users.ts';
import { wholeCompany } from '../../domain/access/scope.ts';
import type { Assignee } from '../../domain/orders/order.ts';
import type { Reader } from '../db/database.ts';
import { providersIn } from '../db/scoped.ts';
import { type Finder, theOne } from '../references.ts';

export async function readUser(db: Reader, id: number): Promise<User> {
  const { enabled, ...user } = await db
    .selectFrom('users')
    .select(['id', 'version', 'username', 'firstname', 'lastname', 'role', 'region', 'licenseNumber', 'enabled'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const providers = await providersIn(db, wholeCompany)
    .innerJoin('userProviders', 'userProviders.providerId', 'providers.id')
    .select(['providers.id', 'providers.name'])
    .where('userProviders.userId', '=', id)
    .orderBy('providers.plant')
    .execute();
  const countries = await db
    .selectFrom('userCountries')
    .innerJoin('countries', 'countries.code', 'userCountries.countryCode')
    .select(['countries.code', 'countries.name'])
    .where('userId', '=', id)
    .orderBy('countries.code')
    .execute();
  return { ...user, enabled: enabled === 1, providers, countries };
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
