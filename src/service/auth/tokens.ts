import { createHash, randomBytes } from 'node:crypto';
import { invalidTokenMessage, PlannerError } from '../../domain/errors.ts';
import type { Reader, Writer } from '../db/database.ts';
import { recalled } from '../db/memory.ts';
import { prepared } from '../db/prepared.ts';
import type { Row } from '../db/tables.ts';
import { type CallerRow, callerColumns } from './caller.ts';

export type Token = Row<'tokens'>;

const hint = 'Sign in with "planner login".';
const ended = (): PlannerError => new PlannerError('unauthenticated', invalidTokenMessage, { hint });

/** Tokens and codes are random and long, so a fast hash is enough to make a stolen database useless for signing in. */
export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

export async function issueToken(
  tx: Writer,
  userId: number,
  now: Date,
  expiresAt: Date,
  traits: Partial<Pick<Token, 'name' | 'readOnly' | 'parentId'>> = {},
): Promise<string> {
  const token = `pln_${randomBytes(32).toString('base64url')}`;
  const createdAt = now.toISOString();
  if (traits.parentId) await holdToken(tx, traits.parentId);
  // A named token stays past its end, so that its list can say why a job stopped.
  await tx
    .deleteFrom('tokens')
    .where('userId', '=', userId)
    .where('name', 'is', null)
    .where('expiresAt', '<', createdAt)
    .execute();
  await tx
    .insertInto('tokens')
    .values({ readOnly: 0, ...traits, hash: hashOf(token), userId, createdAt, expiresAt: expiresAt.toISOString() })
    .execute();
  return token;
}

/** Refuses if the token has just ended, and keeps it from ending before this transaction does. */
export async function holdToken(tx: Writer, id: number): Promise<void> {
  const { numUpdatedRows } = await tx
    .updateTable('tokens')
    .set((row) => ({ readOnly: row.ref('readOnly') }))
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  if (!numUpdatedRows) throw ended();
}

/** The token that a session began with. Its later ones end with it. */
export function firstOfSession({ id, name, parentId }: Token): number {
  return name === null ? (parentId ?? id) : id;
}

export async function endSessions(tx: Writer, userId: number, { keepNamed = false } = {}): Promise<void> {
  const tokens = tx.deleteFrom('tokens').where('userId', '=', userId);
  await (keepNamed ? tokens.where('name', 'is', null) : tokens).execute();
}

const tokenWithUser = prepared<{ hash: string }>()((db, { value }) =>
  db
    .selectFrom('tokens')
    .innerJoin('users', 'users.id', 'tokens.userId')
    .select(['tokens.id', 'hash', 'name', 'readOnly', 'parentId', 'tokens.createdAt', 'expiresAt'])
    .select(callerColumns)
    .where('hash', '=', value('hash'))
    .where('enabled', '=', 1),
);

export async function holderOf(
  db: Reader,
  secret: string | undefined,
  now: Date,
): Promise<{ user: CallerRow; token: Token }> {
  if (!secret) throw new PlannerError('unauthenticated', 'You are not signed in.', { hint });
  const hash = hashOf(secret);
  const user = await recalled(
    db,
    ['token', hash],
    async () => (await tokenWithUser(db, { hash }))[0] ?? Promise.reject(ended()),
  );
  const { id, userId, name, readOnly, parentId, createdAt, expiresAt } = user;
  const token = { id, hash, userId, name, readOnly, parentId, createdAt, expiresAt };
  if (token.expiresAt > now.toISOString()) return { user, token };
  if (token.name === null) throw ended();
  throw new PlannerError('unauthenticated', `The token "${token.name}" ended on ${token.expiresAt.slice(0, 10)}.`, {
    hint: 'Sign in and make another with "planner tokens create".',
  });
}
