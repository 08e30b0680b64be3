import { storeSetting } from '../settings/store.ts';
import type { WorkspacePlan } from '../workspace/create.ts';
import { addAccountManagers } from './account-managers.ts';
import { addCatalogue } from './catalogue.ts';
import { addCustomers } from './customers.ts';
import { growersFor } from './growers.ts';
import { addOrders } from './orders.ts';
import { addBranches, demoUser } from './staff.ts';

export const demoAdmin = demoUser('superAdmin');

/** A fictional company with orders around today. The same seed and size give the same data all day (in UTC). */
export function demoPlan(options: { orders: number; seed: number }, now: Date): WorkspacePlan {
  const today = new Date(now.toISOString().slice(0, 10));
  return {
    kind: 'demo',
    async fill(tx) {
      await storeSetting(tx, 'doses.strict', false);
      await storeSetting(tx, 'buildEnv', 'demo');
      const branches = await addBranches(tx, today);
      await addCatalogue(tx, branches);
      const growers = growersFor(branches, options);
      await addCustomers(tx, growers);
      await addAccountManagers(tx, branches, growers);
      const lastSeason = String(today.getUTCFullYear() - 1);
      await tx.insertInto('seasons').values({ name: lastSeason, nameKey: lastSeason }).execute();
      await addOrders(tx, { branches, growers }, options, today);
    },
  };
}
