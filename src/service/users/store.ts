import type { Role } from '../../domain/access/roles.ts';
import { fullName } from '../../domain/access/users.ts';
import type { Region } from '../../domain/master-data/regions.ts';
import { fold, searchKey } from '../../domain/text.ts';
import type { Writer } from '../db/database.ts';
import { flag } from '../db/values.ts';

export interface NewUser {
  username: string;
  firstname: string;
  lastname: string;
  role: Role;
  region: Region;
  licenseNumber?: string | null;
  enabled?: boolean | null;
  passwordHash?: string | null;
  providerIds?: number[];
  countryCodes?: string[];
}

export function userKeys(
  user: Pick<NewUser, 'username' | 'firstname' | 'lastname'>,
): Record<'nameKey' | 'lastnameKey', string> {
  return { nameKey: searchKey(fullName(user), user.username), lastnameKey: fold(user.lastname) };
}

/** Replaces a user's providers and countries. */
export async function linkUser(
  tx: Writer,
  userId: number,
  { providerIds, countryCodes }: { providerIds: number[]; countryCodes: string[] },
): Promise<void> {
  await tx.deleteFrom('userProviders').where('userId', '=', userId).execute();
  await tx.deleteFrom('userCountries').where('userId', '=', userId).execute();
  for (const providerId of providerIds) await tx.insertInto('userProviders').values({ userId, providerId }).execute();
  for (const countryCode of countryCodes)
    await tx.insertInto('userCountries').values({ userId, countryCode }).execute();
}

export async function insertUser(
  tx: Writer,
  { providerIds = [], countryCodes = [], ...user }: NewUser,
  now: Date,
): Promise<number> {
  const { id: userId } = await tx
    .insertInto('users')
    .values({
      ...user,
      ...userKeys(user),
      enabled: flag(user.enabled ?? true),
      passwordSetAt: user.passwordHash ? now.toISOString() : null,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await linkUser(tx, userId, { providerIds, countryCodes });
  return userId;
}
