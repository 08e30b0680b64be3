import { sql } from 'kysely';
import type { Caller } from '../../domain/access/scope.ts';

export interface CallerRow extends Pick<Caller, 'username' | 'role' | 'region'> {
  userId: number;
  providerIds: string | null;
  countryCodes: string | null;
}

const listed = (table: string, column: string) =>
  sql<string | null>`(
    select string_agg(cast(${sql.ref(column)} as text), ',') from ${sql.table(table)} where "userId" = users.id)`;

/** All that a user's rights and reach rest on, for a query of `users`. */
export const callerColumns = [
  'users.id as userId',
  'username',
  'role',
  'region',
  listed('userProviders', 'providerId').as('providerIds'),
  listed('userCountries', 'countryCode').as('countryCodes'),
] as const;

export function callerOf({ userId, username, role, region, providerIds, countryCodes }: CallerRow): Caller {
  return {
    id: userId,
    username,
    role,
    region,
    providerIds: (providerIds?.split(',') ?? []).map(Number).sort((a, b) => a - b),
    countryCodes: (countryCodes?.split(',') ?? []).sort(),
  };
}
