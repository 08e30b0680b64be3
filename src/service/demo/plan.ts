import { counted } from '../../domain/text.ts';
import { inBulk } from '../db/bulk.ts';
import { storeSetting } from '../settings/store.ts';
import type { WorkspacePlan } from '../workspace/create.ts';
import { addAccountManagers } from './account-managers.ts';
import { lastSeasonOf } from './calendar.ts';
import { addCatalogue } from './catalogue.ts';
import { addCustomers } from './customers.ts';
import { growersFor } from './growers.ts';
import { addOrders } from './orders.ts';
import { addBranches } from './staff.ts';

/** For more orders than this, it is quicker to make their indexes at the end. */
const mostIndexedSingly = 20_000;

/** A fictional company with orders around today. The same seed and size give the same data all day (in UTC). */
export function demoPlan(
  options: { orders: number; seed: number },
  now: Date,
  onProgress?: (text: string) => void,
): WorkspacePlan {
  const today = new Date(now.toISOString().slice(0, 10));
  const progress = (total: number, noun: string) => (done: number) =>
    onProgress?.(`Adding ${counted(total, noun)}: ${Math.floor((100 * done) / total)}%`);
  return {
    kind: 'demo',
    async fill(tx, dialect) {
      await storeSetting(tx, 'doses.strict', false);
      await storeSetting(tx, 'buildEnv', 'demo');
      const branches = await addBranches(tx, options.orders, today);
      await addCatalogue(tx, branches);
      const growers = growersFor(branches, options);
      await addCustomers(tx, growers, progress(growers.count, 'grower'));
      const managerOf = await addAccountManagers(tx, branches, growers);
      const lastSeason = lastSeasonOf(today);
      await tx.insertInto('seasons').values({ name: lastSeason, nameKey: lastSeason }).execute();
      const fill = async (): Promise<void> => {
        await addOrders(tx, { branches, growers, managerOf }, options, today, progress(options.orders, 'order'));
        onProgress?.('Saving the workspace');
      };
      await (options.orders > mostIndexedSingly ? inBulk(tx, dialect, ['orders', 'orderHistory'], fill) : fill());
    },
  };
}
