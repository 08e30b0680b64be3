import { passwordError, passwordFault } from '../../domain/access/passwords.ts';
import { userFields } from '../../domain/access/users.ts';
import { PlannerError, refuseIfAny } from '../../domain/errors.ts';
import { readFields } from '../../domain/fields.ts';
import { regions } from '../../domain/master-data/regions.ts';
import { hashPassword } from '../auth/password-hashes.ts';
import { hashOfNewPassword, passwordChange, storePassword } from '../auth/passwords.ts';
import type { Database } from '../db/database.ts';
import { recordChange } from '../records/history.ts';
import { storeSetting } from '../settings/store.ts';
import { insertUser } from '../users/store.ts';
import type { WorkspacePlan } from './create.ts';

/** An empty workspace with its first super admin. Without a password, they can work in it but not sign in to it. */
export async function companyPlan(
  { admin, password, sampleDoses }: { admin: string; password: string | undefined; sampleDoses: boolean },
  now: Date,
): Promise<WorkspacePlan> {
  const { values, errors } = readFields({ admin: userFields.username }, { admin });
  const fault = password === undefined ? undefined : passwordFault(password);
  refuseIfAny('The workspace was not made.', fault ? [...errors, passwordError(fault)] : errors);
  const passwordHash = password === undefined ? null : await hashPassword(password);
  const user = { username: values.admin ?? admin, firstname: 'Super', lastname: 'Admin', passwordHash };
  return {
    kind: 'company',
    async fill(tx) {
      await insertUser(tx, { ...user, role: 'superAdmin', region: regions.EMEA }, now);
      if (sampleDoses) await storeSetting(tx, 'doses.strict', false);
    },
  };
}

/** For whoever holds the database: enables and unlocks a user, sets their password and ends their sessions. */
export async function recoverUser(write: Database['write'], email: string, password: string, now: Date): Promise<void> {
  const hash = await hashOfNewPassword(password);
  await write(async (tx) => {
    const user = await tx
      .updateTable('users')
      .set((row) => ({ enabled: 1, version: row('version', '+', 1) }))
      .where('username', '=', email.toLowerCase())
      .returning('id')
      .executeTakeFirst();
    if (!user)
      throw new PlannerError('not_found', `There is no user ${email}.`, { hint: 'Check the email, and --profile.' });
    await storePassword(tx, user.id, hash, now);
    const event = { kind: 'users', recordId: user.id, action: 'recover', changes: [passwordChange] };
    await recordChange(tx, event, 'planner recover', now);
  });
}
