import type { Session } from '../../api/routes/auth.ts';
import { badCredentials, credentialsExpired, passwordExpiry, sessionDays } from '../../domain/access/sign-in.ts';
import { daysAfter } from '../../domain/days.ts';
import { accountOf } from '../account/read.ts';
import type { Writer } from '../db/database.ts';
import type { Handlers } from '../handlers.ts';
import { holdUser, inTurn, provePassword } from './attempts.ts';
import { hashOfNewPassword, replaceOwnPassword } from './passwords.ts';
import { issueToken } from './tokens.ts';

async function openSession(tx: Writer, userId: number, remembered: boolean, now: Date): Promise<Session> {
  const expiresAt = daysAfter(now, remembered ? sessionDays.remembered : sessionDays.plain);
  const token = await issueToken(tx, userId, now, expiresAt);
  return { ...(await accountOf(tx, userId)), token, expiresAt: expiresAt.toISOString() };
}

export const signIn: Handlers<'auth'>['signIn'] = ({ username, password, rememberMe }, context) =>
  inTurn(context, async (attempt) => {
    const { write, now, settings } = attempt;
    const user = await provePassword(attempt, username, password);
    const expiry = passwordExpiry(user.passwordSetAt, settings['password.expiryDays']);
    if (expiry && expiry <= now) throw credentialsExpired();
    return write(async (tx) => {
      if (!(await holdUser(tx, user))) throw badCredentials();
      return openSession(tx, user.id, Boolean(rememberMe), now);
    });
  });

export const renewPassword: Handlers<'auth'>['renewPassword'] = (input, context) =>
  inTurn(context, async (attempt) => {
    const user = await provePassword(attempt, input.username, input.password);
    const hash = await hashOfNewPassword(input.newPassword, user);
    return attempt.write(async (tx) => {
      await replaceOwnPassword(tx, user, hash, 'change-password', attempt.now);
      return openSession(tx, user.id, Boolean(input.rememberMe), attempt.now);
    });
  });
