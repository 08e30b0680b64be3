import { userFields } from '../../domain/access/users.ts';
import { PlannerError, refuseIfAny } from '../../domain/errors.ts';
import { readFields } from '../../domain/fields.ts';
import { regions } from '../../domain/master-data/regions.ts';
import { hashPassword } from '../auth/password-hashes.ts';
import type { Database } from '../db/database.ts';
import { storeSetting } from '../settings/store.ts';
import { insertUser, passwordErrors } from '../users/store.ts';
import type { WorkspacePlan } from './create.ts';

/** An empty workspace with its first super admin. Without a password, they can work in it but not sign in to it. */
export async function companyPlan(
  { admin, password, sampleDoses }: { admin: string; password: string | undefined; sampleDoses: boolean },
  now: Date,
): Promise<WorkspacePlan> {
  const { values, errors } = readFields({ admin: userFields.username }, { admin });
  refuseIfAny('The workspace was not made.', [...errors, ...(password === undefined ? [] : passwordErrors(password))]);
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

/** For whoever holds the database: enables a user, sets their password and ends their sessions. */
export async function recoverUser(write: Database['write'], email: string, password: string, now: Date): Promise<void> {
  refuseIfAny('The password was not changed.', passwordErrors(password));
  const passwordHash = await hashPassword(password);
  await write(async (tx) => {
    const user = await tx
      .updateTable('users')
      .set((row) => ({ passwordHash, passwordSetAt: now.toISOString(), enabled: 1, version: row('version', '+', 1) }))
      .where('username', '=', email.toLowerCase())
      .returning('id')
      .executeTakeFirst();
    if (!user)
      throw new PlannerError('not_found', `There is no user ${email}.`, { hint: 'Check the email, and --profile.' });
    await tx.deleteFrom('tokens').where('userId', '=', user.id).execute();
  });
}
