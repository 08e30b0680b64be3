import type { Caller } from '../../domain/access/scope.ts';
import { PlannerError } from '../../domain/errors.ts';
import type { Reader } from '../db/database.ts';
import type { Row } from '../db/tables.ts';
import type { Token } from './tokens.ts';

export type Credentials =
  | { kind: 'token'; token: string | undefined }
  /** Whoever holds the database: its first super admin, or the user they name. Never accepted over HTTP. */
  | { kind: 'owner'; as?: string };

interface Identity {
  caller: Caller;
  token: Token | undefined;
}

export async function identify(db: Reader, credentials: Credentials, now: Date): Promise<Identity> {
  if (credentials.kind === 'owner')
    return { caller: await callerOf(db, await owner(db, credentials.as)), token: undefined };
  const { holderOf } = await import('./tokens.ts');
  const { user, token } = await holderOf(db, credentials.token, now);
  return { caller: await callerOf(db, user), token };
}

async function owner(db: Reader, as: string | undefined): Promise<Row<'users'>> {
  const enabled = db.selectFrom('users').selectAll().where('enabled', '=', 1);
  const query = as ? enabled.where('username', '=', as.toLowerCase()) : enabled.where('role', '=', 'superAdmin');
  const user = await query.orderBy('id').limit(1).executeTakeFirst();
  if (user) return user;
  throw new PlannerError('unauthenticated', `This workspace has no enabled user ${as ?? 'who is a super admin'}.`, {
    hint: "Give --as the email of one of the workspace's users.",
  });
}

async function callerOf(db: Reader, { id, username, role, region }: Row<'users'>): Promise<Caller> {
  const providers = await db.selectFrom('userProviders').select('providerId').where('userId', '=', id).execute();
  const countries = await db.selectFrom('userCountries').select('countryCode').where('userId', '=', id).execute();
  return {
    id,
    username,
    role,
    region,
    providerIds: providers.map(({ providerId }) => providerId),
    countryCodes: countries.map(({ countryCode }) => countryCode),
  };
}
