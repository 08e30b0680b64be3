import type { Caller } from '../../domain/access/scope.ts';
import { PlannerError } from '../../domain/errors.ts';
import type { Reader } from '../db/database.ts';
import { type CallerRow, callerColumns, callerOf } from './caller.ts';
import type { Token } from './tokens.ts';

export type Credentials =
  | { kind: 'token'; token: string | undefined }
  /** Whoever holds the database: its first super admin, or the user they name. Never accepted over HTTP. */
  | { kind: 'owner'; as?: string };

export interface Identity {
  caller: Caller;
  token: Token | undefined;
}

export async function identify(db: Reader, credentials: Credentials, now: Date): Promise<Identity> {
  if (credentials.kind === 'owner') return { caller: callerOf(await owner(db, credentials.as)), token: undefined };
  const { holderOf } = await import('./tokens.ts');
  const { user, token } = await holderOf(db, credentials.token, now);
  return { caller: callerOf(user), token };
}

async function owner(db: Reader, as: string | undefined): Promise<CallerRow> {
  const enabled = db.selectFrom('users').select(callerColumns).where('enabled', '=', 1);
  const query = as ? enabled.where('username', '=', as.toLowerCase()) : enabled.where('role', '=', 'superAdmin');
  const user = await query.orderBy('id').limit(1).executeTakeFirst();
  if (user) return user;
  throw new PlannerError('unauthenticated', `This workspace has no enabled user ${as ?? 'who is a super admin'}.`, {
    hint: "Give --as the email of one of the workspace's users.",
  });
}
