import { createHash, randomBytes } from 'node:crypto';
import { PlannerError } from '../../domain/errors.ts';
import type { Reader, Writer } from '../db/database.ts';
import type { Row } from '../db/tables.ts';

/** A token is 256 random bits, so a fast hash is enough to make a stolen database useless for signing in. */
function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

export async function issueToken(tx: Writer, userId: number, now: Date, expiresAt: Date): Promise<string> {
  const token = `pln_${randomBytes(32).toString('base64url')}`;
  const createdAt = now.toISOString();
  await tx.deleteFrom('tokens').where('userId', '=', userId).where('expiresAt', '<', createdAt).execute();
  await tx
    .insertInto('tokens')
    .values({ hash: hashOf(token), userId, createdAt, expiresAt: expiresAt.toISOString() })
    .execute();
  return token;
}

export async function holderOf(
  db: Reader,
  token: string | undefined,
  now: Date,
): Promise<Row<'users'> & { tokenId: number }> {
  const hint = 'Sign in with "planner login".';
  if (!token) throw new PlannerError('unauthenticated', 'You are not signed in.', { hint });
  const holder = await db
    .selectFrom('tokens')
    .innerJoin('users', 'users.id', 'tokens.userId')
    .selectAll('users')
    .select('tokens.id as tokenId')
    .where('tokens.hash', '=', hashOf(token))
    .where('tokens.expiresAt', '>', now.toISOString())
    .where('users.enabled', '=', 1)
    .executeTakeFirst();
  if (!holder) throw new PlannerError('unauthenticated', 'The session has ended, or the token is not valid.', { hint });
  return holder;
}
