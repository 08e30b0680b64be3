import type { Account } from '../../api/routes/auth.ts';
import { daysAfter } from '../../domain/days.ts';
import { PlannerError } from '../../domain/errors.ts';
import type { Reader } from '../db/database.ts';
import type { Handlers } from '../handlers.ts';
import { loadSettings } from '../settings/store.ts';
import { readUser } from '../users/read.ts';
import { passwordMatches } from './password-hashes.ts';
import { issueToken } from './tokens.ts';

const sessionDays = { plain: 0.5, remembered: 30 };

async function accountOf(db: Reader, userId: number): Promise<Account> {
  const { 'reopen.cancelled': cancelled, 'reopen.completed': completed } = await loadSettings(db);
  return {
    ...(await readUser(db, userId)),
    settings: { 'reopen.cancelled': cancelled, 'reopen.completed': completed },
  };
}

export const handlers: Handlers<'auth'> = {
  async signIn({ username, password, rememberMe }, { db, write, now }) {
    const user = await db
      .selectFrom('users')
      .select(['id', 'passwordHash'])
      .where('username', '=', username.trim().toLowerCase())
      .where('enabled', '=', 1)
      .executeTakeFirst();
    if (!(await passwordMatches(password, user?.passwordHash)) || !user) {
      throw new PlannerError('unauthenticated', 'Invalid username / Password', { hint: 'Check both and try again.' });
    }
    const expiresAt = daysAfter(now, rememberMe ? sessionDays.remembered : sessionDays.plain);
    const token = await write((tx) => issueToken(tx, user.id, now, expiresAt));
    return { ...(await accountOf(db, user.id)), token, expiresAt: expiresAt.toISOString() };
  },

  async signOut(_, { write, tokenId }) {
    if (tokenId) await write((tx) => tx.deleteFrom('tokens').where('id', '=', tokenId).execute());
    return {};
  },

  myAccount: (_, { db, caller }) => accountOf(db, caller.id),
};
