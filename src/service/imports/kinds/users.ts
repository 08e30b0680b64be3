import type { User } from '../../../api/routes/users.ts';
import { wholeCompany } from '../../../domain/access/scope.ts';
import { PlannerError } from '../../../domain/errors.ts';
import { type Decision, groupRows, withoutKey } from '../../../domain/imports/decision.ts';
import { type ImportedUser, inSavingOrder, planUser } from '../../../domain/imports/users.ts';
import { regionName } from '../../../domain/master-data/regions.ts';
import { dropResetCodes } from '../../auth/passwords.ts';
import { endSessions } from '../../auth/tokens.ts';
import type { Reader } from '../../db/database.ts';
import { providersIn } from '../../db/scoped.ts';
import { inBatches } from '../../db/values.ts';
import { presentUsers } from '../../users/read.ts';
import { userRecords } from '../../users/records.ts';
import type { Importer } from '../importer.ts';
import { savePlan } from '../save-plan.ts';

const records = userRecords();

/** Gives what a file says of a user. */
export async function userCells(db: Reader): Promise<(user: User) => ImportedUser> {
  const providers = await providersIn(db, wholeCompany).select(['id', 'plant']).execute();
  const plants = new Map(providers.map(({ id, plant }) => [id, plant]));
  return ({ id, username, firstname, lastname, role, licenseNumber, enabled, ...user }) => ({
    ...{ id, username, firstname, lastname, role, licenseNumber, enabled },
    providers: user.providers.flatMap((provider) => plants.get(provider.id) ?? []),
    countryCodes: user.countries.map(({ code }) => code),
    region: regionName(user.region),
  });
}

export const users: Importer<'users', ImportedUser> = {
  kind: 'users',
  async compare({ userList }, context) {
    const { db: tx } = context;
    const cellsOf = await userCells(tx);
    const stored = new Map<string, ImportedUser>();
    for (const batch of inBatches(await tx.selectFrom('users').selectAll().execute())) {
      for (const user of await presentUsers(tx, batch)) stored.set(user.username, cellsOf(user));
    }
    const { groups, keyless } = groupRows(userList, ({ values }) => values.username);
    async function* decisions(): AsyncIterable<Decision<ImportedUser>[]> {
      yield keyless.map(withoutKey);
      for (const plan of inSavingOrder([...groups].map(([username, rows]) => planUser(rows, stored.get(username))))) {
        const { before, wanted } = plan;
        const decision = await savePlan(tx, plan, async (changed) => {
          // A new role would shed these two in silence, though the row has them.
          const kept = changed.role ? { countryCodes: wanted.countryCodes, licenseNumber: wanted.licenseNumber } : {};
          return cellsOf(await records.saveWithin(context, { ...kept, ...changed }, before && { id: before.id }));
        });
        yield [decision];
      }
    }
    return { stored: stored.size, decisions: decisions() };
  },

  async aroundUndo(rewind, { importId, context: { db: tx } }) {
    const standing = () => tx.selectFrom('users').select(['id', 'role', 'enabled']).execute();
    const before = new Map((await standing()).map((user) => [user.id, user]));
    await rewind();
    const after = await standing();
    if (!after.some(({ role, enabled }) => role === 'superAdmin' && enabled === 1)) {
      throw new PlannerError('invalid', `Import ${importId} cannot be undone: it would leave no enabled super admin.`, {
        hint: 'Give another user that role first, with "planner users edit".',
      });
    }
    for (const { id, role, enabled } of after) {
      const isDisabled = enabled < (before.get(id)?.enabled ?? 0);
      if (isDisabled || role !== before.get(id)?.role) await endSessions(tx, id);
      if (isDisabled) await dropResetCodes(tx, id);
    }
  },
};
