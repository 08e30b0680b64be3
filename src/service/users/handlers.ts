import type { Body } from '../../api/records.ts';
import type { User } from '../../api/routes/users.ts';
import { PlannerError, refuseIfAny } from '../../domain/errors.ts';
import { Problem, type Reference } from '../../domain/fields.ts';
import { judgePassword } from '../auth/passwords.ts';
import type { Row } from '../db/tables.ts';
import type { Handlers, WriteContext } from '../handlers.ts';
import { editing } from '../records/handlers.ts';
import { idsOf, References } from '../references.ts';
import { assigneesOfProvider, pageOfAssignees } from './list.ts';
import { userFinder } from './read.ts';
import { userRecords } from './records.ts';

const standard = userRecords();

/** Saves with a new password. If that is among the wrong fields, the refusal has its `errorCode`. */
async function withPassword(
  typed: unknown,
  user: Row<'users'> | undefined,
  save: (records: typeof standard) => Promise<User>,
): Promise<User> {
  const password = await judgePassword(String(typed ?? ''), user);
  return save(userRecords({ password })).catch((error: unknown) => {
    if (!(password.fault && error instanceof PlannerError && error.code === 'invalid')) throw error;
    throw new PlannerError(error.code, error.message, { errors: error.errors, errorCode: password.fault });
  });
}

/** All of them, or none. */
function changeAll(
  users: (Reference | number)[],
  action: string,
  values: Body,
  context: WriteContext,
): Promise<User[]> {
  const records = userRecords({ unlock: action === 'unlock' });
  return editing(context, async (within) => {
    const references = new References();
    const named = users.map((user) => (typeof user === 'number' ? { id: user } : user));
    const found = await references.many('users', named, userFinder(within.db));
    refuseIfAny('No user was changed.', references.errors);
    const changed: User[] = [];
    for (const id of idsOf(found)) changed.push(await records.saveWithin(within, values, { id }, action));
    return changed;
  });
}

export const handlers: Handlers<'users'> = {
  ...standard,

  create: ({ newPassword, ...input }, context) =>
    withPassword(newPassword, undefined, (records) => records.create(input, context)),

  async update({ newPassword, ...input }, context) {
    // The spec's form sends an empty one to keep the password.
    if ((newPassword ?? '') === '') return standard.update(input, context);
    const user = await userFinder(context.db)({ id: Number(input.id) });
    const holder = user instanceof Problem ? undefined : user;
    return withPassword(newPassword, holder, (records) => records.update(input, context));
  },

  setStatus: ({ users, enabled }, context) => changeAll(users, enabled ? 'enable' : 'disable', { enabled }, context),
  unlock: ({ users }, context) => changeAll(users, 'unlock', {}, context),
  ofProvider: assigneesOfProvider,
  assignees: pageOfAssignees,
};
