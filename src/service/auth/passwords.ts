import {
  type PasswordFault,
  passwordFault,
  passwordRefusal,
  rememberedPasswords,
} from '../../domain/access/passwords.ts';
import type { FieldChange } from '../../domain/fields.ts';
import type { Writer } from '../db/database.ts';
import type { Row } from '../db/tables.ts';
import { fromJson } from '../db/values.ts';
import { recordChange } from '../records/history.ts';
import { holdUser } from './attempts.ts';
import { hashPassword, passwordMatches } from './password-hashes.ts';
import { endSessions } from './tokens.ts';

type Holder = Pick<Row<'users'>, 'passwordHash' | 'formerPasswords'>;

/** For a history, which never holds the value. */
export const passwordChange: FieldChange = { field: 'password', from: null, to: '(changed)' };

/** Newest first. */
function recentHashes({ passwordHash, formerPasswords }: Holder): string[] {
  return passwordHash ? [passwordHash, ...fromJson<string[]>(formerPasswords ?? '[]')] : [];
}

/** It is slow, so call it before the transaction. */
export async function judgePassword(
  password: string | null | undefined,
  user: Holder | undefined,
): Promise<{ hash: string; fault?: never } | { hash?: never; fault: PasswordFault }> {
  const typed = password ?? '';
  const fault = passwordFault(typed);
  if (fault) return { fault };
  for (const [age, hash] of (user ? recentHashes(user) : []).entries()) {
    if (await passwordMatches(typed, hash)) return { fault: age === 0 ? 'samePasswords' : 'passwordHistoryError' };
  }
  return { hash: await hashPassword(typed) };
}

export async function hashOfNewPassword(password: string | null | undefined, user?: Holder): Promise<string> {
  const { hash, fault } = await judgePassword(password, user);
  if (fault) throw passwordRefusal(fault);
  return hash;
}

/** Sets a password, and ends all that the old one opened: sessions, mailed codes and, unless kept, named tokens. */
export async function storePassword(
  tx: Writer,
  id: number,
  passwordHash: string,
  now: Date,
  { keepNamed = false } = {},
): Promise<void> {
  const old = await tx.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  const formerPasswords = JSON.stringify(recentHashes(old).slice(0, rememberedPasswords - 1));
  await tx
    .updateTable('users')
    .set({ passwordHash, formerPasswords, passwordSetAt: now.toISOString(), wrongPasswords: 0, blocked: 0 })
    .where('id', '=', id)
    .execute();
  await endSessions(tx, id, { keepNamed });
  await dropResetCodes(tx, id);
}

export async function dropResetCodes(tx: Writer, userId: number): Promise<void> {
  await tx.deleteFrom('resetCodes').where('userId', '=', userId).execute();
}

/** Whoever knew the old password keeps their named tokens, or every expiry would stop their jobs. */
export async function replaceOwnPassword(
  tx: Writer,
  user: Row<'users'>,
  hash: string,
  action: 'change-password' | 'reset-password',
  now: Date,
): Promise<void> {
  if (!(await holdUser(tx, user))) throw passwordRefusal('unknownPasswordError');
  await storePassword(tx, user.id, hash, now, { keepNamed: action === 'change-password' });
  await recordChange(tx, { kind: 'users', recordId: user.id, action, changes: [passwordChange] }, user.username, now);
}
