import { passwordRefusal } from '../../domain/access/passwords.ts';
import { accountFields, assignableRoles } from '../../domain/access/users.ts';
import { PlannerError, refuseIfAny } from '../../domain/errors.ts';
import { readFields } from '../../domain/fields.ts';
import { inTurn, provePassword } from '../auth/attempts.ts';
import { hashOfNewPassword, replaceOwnPassword } from '../auth/passwords.ts';
import { firstOfSession, issueToken } from '../auth/tokens.ts';
import type { Handlers } from '../handlers.ts';
import { editing } from '../records/handlers.ts';
import { userRecords } from '../users/records.ts';
import { accountOf } from './read.ts';

const refusal = 'User not saved';

const wrongPassword = (): PlannerError =>
  new PlannerError('invalid', refusal, {
    errorCode: 'oldPasswordError',
    errors: [{ field: 'password', message: 'The password is incorrect' }],
  });

export const handlers: Handlers<'account'> = {
  async update({ password, ...input }, context) {
    const { caller, token } = context;
    const { values, errors } = readFields(accountFields, input, { partial: true });
    // Whoever has the email can reset the password, so a borrowed session must not be enough to change it.
    const changesEmail = Boolean(values.username) && values.username !== caller.username;
    if (changesEmail && !password)
      errors.push({ field: 'password', message: 'Changing the email needs the password.' });
    refuseIfAny(refusal, errors);
    if (changesEmail && password) {
      await inTurn(context, (attempt) => provePassword(attempt, caller.username, password, wrongPassword));
    }
    return editing(context, async (within) => {
      const changes = { ...values, username: changesEmail ? values.username : undefined };
      await userRecords().saveWithin(within, changes, { id: caller.id });
      return accountOf(within.db, caller.id, token);
    });
  },

  changePassword: ({ oldPassword, newPassword }, context) =>
    inTurn(context, async (attempt) => {
      const { caller, token, write, now } = context;
      const user = await provePassword(attempt, caller.username, oldPassword, () =>
        passwordRefusal('oldPasswordError'),
      );
      const hash = await hashOfNewPassword(newPassword, user);
      return write(async (tx) => {
        await replaceOwnPassword(tx, user, hash, 'change-password', now);
        const next = token?.name === null ? await issueToken(tx, user.id, now, new Date(token.expiresAt)) : null;
        return { ...(await accountOf(tx, user.id, token)), token: next };
      });
    }),

  changeRegion: ({ region }, context) =>
    editing(context, async (within) => {
      const { db: tx, caller, token, now } = within;
      await userRecords().saveWithin(within, { region }, { id: caller.id }, 'region');
      const next =
        token?.name === null
          ? await issueToken(tx, caller.id, now, new Date(token.expiresAt), { parentId: firstOfSession(token) })
          : null;
      return { ...(await accountOf(tx, caller.id, token)), token: next };
    }),

  allowedRoles: async (_, { caller }) => assignableRoles(caller.role),
};
