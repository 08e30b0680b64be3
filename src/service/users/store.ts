import { isStrongPassword, passwordRule, weakPasswordMessage } from '../../domain/access/passwords.ts';
import type { Role } from '../../domain/access/roles.ts';
import { fullName } from '../../domain/access/users.ts';
import type { FieldError } from '../../domain/errors.ts';
import type { Region } from '../../domain/master-data/regions.ts';
import { searchKey } from '../../domain/text.ts';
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

export function passwordErrors(password: string): FieldError[] {
  return isStrongPassword(password)
    ? []
    : [{ field: 'newPassword', message: `${weakPasswordMessage}. ${passwordRule}` }];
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
      nameKey: searchKey(fullName(user), user.username),
      enabled: flag(user.enabled ?? true),
      passwordSetAt: user.passwordHash ? now.toISOString() : null,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  for (const providerId of providerIds) await tx.insertInto('userProviders').values({ userId, providerId }).execute();
  for (const countryCode of countryCodes)
    await tx.insertInto('userCountries').values({ userId, countryCode }).execute();
  return userId;
}
