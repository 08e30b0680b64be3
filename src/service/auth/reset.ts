import { randomInt } from 'node:crypto';
import { blocked, resetCodeMinutes } from '../../domain/access/sign-in.ts';
import { userFields } from '../../domain/access/users.ts';
import { PlannerError, refuseIfAny } from '../../domain/errors.ts';
import { readFields } from '../../domain/fields.ts';
import type { Writer } from '../db/database.ts';
import { takeLock } from '../db/lock.ts';
import type { Row } from '../db/tables.ts';
import type { Handlers } from '../handlers.ts';
import { queueMail } from '../mail/outbox.ts';
import { attemptOf, failures, inTurn, standingOf } from './attempts.ts';
import { hashOfNewPassword, replaceOwnPassword } from './passwords.ts';
import { addTo, refuseIfFull, type Tally } from './tallies.ts';
import { hashOf } from './tokens.ts';

/** No 0, O, 1 or I. Twenty of these are 100 bits. */
const alphabet = '23456789ABCDEFGHJKLMNPQRSTUVWXYZ';

function newCode(): string {
  const group = (): string => Array.from({ length: 5 }, () => alphabet[randomInt(alphabet.length)]).join('');
  return Array.from({ length: 4 }, group).join('-');
}

const hashOfCode = (code: string): string => hashOf(code.replace(/[\s-]/g, '').toUpperCase());

async function mailCode(tx: Writer, { id: userId, username }: Row<'users'>, now: Date): Promise<void> {
  const code = newCode();
  const expiresAt = new Date(now.getTime() + resetCodeMinutes * 60_000).toISOString();
  await tx.deleteFrom('resetCodes').where('expiresAt', '<=', now.toISOString()).execute();
  await tx
    .insertInto('resetCodes')
    .values({ hash: hashOfCode(code), userId, expiresAt })
    .execute();
  const text = [
    `Someone asked to reset the planner password of ${username}. The code is:`,
    code,
    `Run "planner account reset-password" and give it this code. It works once, within ${resetCodeMinutes} minutes.`,
    'If it was not you who asked, do nothing: your password stays as it is.',
  ].join('\n\n');
  await queueMail(tx, { to: [username], subject: 'Reset your planner password', text, secret: code }, now);
}

/** The answer and the limits are the same whether or not the email is a user's. */
export const requestReset: Handlers<'auth'>['requestReset'] = async (input, context) => {
  const { values, errors } = readFields({ username: userFields.username }, input);
  refuseIfAny('No mail was sent.', errors);
  const username = String(values.username);
  const attempt = await attemptOf(context);
  const { db, write, door, dialect, address, now } = attempt;
  const tallies: Tally[] = [
    { what: 'reset requests from your address', of: address, most: 20, minutes: 15 },
    { what: 'reset requests for this email', of: username, most: 3, minutes: 15 },
  ];

  // First without the lock, so that a flood past the limit writes nothing.
  for (const tally of tallies) await refuseIfFull(db, tally, now);
  const { isBlocked } = await door.takeTurn(address, () =>
    write(async (tx) => {
      await takeLock(tx, dialect, 'signIn');
      for (const tally of tallies) await refuseIfFull(tx, tally, now).then(() => addTo(tx, tally, now));
      const standing = await standingOf(tx, attempt, username);
      if (standing.user && !standing.isBlocked) await mailCode(tx, standing.user, now);
      return standing;
    }),
  );
  if (isBlocked) throw blocked();
  return { message: 'An email has been sent to your mail box' };
};

export const resetPassword: Handlers<'auth'>['resetPassword'] = ({ code, newPassword }, context) =>
  inTurn(context, async (attempt) => {
    const { db, write, door, dialect, now } = attempt;
    const user = await db
      .selectFrom('resetCodes')
      .innerJoin('users', 'users.id', 'resetCodes.userId')
      .selectAll('users')
      .where('hash', '=', hashOfCode(code))
      .where('expiresAt', '>', now.toISOString())
      .where('enabled', '=', 1)
      .executeTakeFirst();
    if (!user) {
      await door.writeAnyway((tx) => takeLock(tx, dialect, 'signIn').then(() => addTo(tx, failures(attempt), now)));
      throw new PlannerError('invalid', 'The password was not changed.', {
        errors: [{ field: 'code', message: 'It is wrong, used or expired.' }],
        hint: 'Ask for another with "planner account forgot-password".',
      });
    }
    if (user.blocked) throw blocked();
    const hash = await hashOfNewPassword(newPassword, user);
    await write((tx) => replaceOwnPassword(tx, user, hash, 'reset-password', now));
    return { username: user.username };
  });
