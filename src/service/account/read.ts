import type { Account } from '../../api/routes/auth.ts';
import { passwordExpiry } from '../../domain/access/sign-in.ts';
import type { Token } from '../auth/tokens.ts';
import type { Reader } from '../db/database.ts';
import { loadSettings } from '../settings/store.ts';
import { presentUser, userRow } from '../users/read.ts';

export async function accountOf(db: Reader, userId: number, token?: Token): Promise<Account> {
  const settings = await loadSettings(db);
  const row = await userRow(db, userId);
  return {
    ...(await presentUser(db, row)),
    passwordExpiresAt: passwordExpiry(row.passwordSetAt, settings['password.expiryDays'])?.toISOString() ?? null,
    namedToken: token?.name ? { name: token.name, readOnly: token.readOnly === 1, expiresAt: token.expiresAt } : null,
    settings: { 'reopen.cancelled': settings['reopen.cancelled'], 'reopen.completed': settings['reopen.completed'] },
  };
}
