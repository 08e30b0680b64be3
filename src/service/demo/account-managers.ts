import { type Coverage, decidingDetermination, type OrderFacts } from '../../domain/master-data/determinations.ts';
import type { OrderRecords } from '../../domain/orders/order.ts';
import { fold } from '../../domain/text.ts';
import type { Writer } from '../db/database.ts';
import { flag } from '../db/values.ts';
import type { Growers } from './growers.ts';
import { cyclic } from './random.ts';
import type { Branch } from './staff.ts';

const firstNumber = 9001;
const keyAccounts = 30;

export type ManagerOf = (order: OrderFacts) => OrderRecords['accountManager'];

/** One a provider, for the first of its growers, and one for Harvista anywhere else. */
export async function addAccountManagers(tx: Writer, branches: Branch[], growers: Growers): Promise<ManagerOf> {
  const names = branches.map(({ place }) => `${cyclic(place.firstnames, 4)} ${cyclic(place.families, 2)}`);
  const managers = [...names, 'Demo Harvista Desk'].map((name, index) => {
    const number = String(firstNumber + index);
    return { number, name, nameKey: fold(name), email: `manager.${number}@demo.example`, enabled: flag(true) };
  });
  await tx.insertInto('accountManagers').values(managers).execute();

  // The table is new, so ids count from 1.
  const bySoldTo = Array.from({ length: Math.min(keyAccounts, growers.count) }, (_, index) => {
    const { soldTo, branch } = growers.at(index);
    return { productType: null, soldToId: soldTo.id, shipToId: null, accountManagerId: branches.indexOf(branch) + 1 };
  });
  const rules: (Coverage & { accountManagerId: number })[] = [
    ...bySoldTo,
    { productType: 'HARVISTA', soldToId: null, shipToId: null, accountManagerId: managers.length },
  ];
  await tx.insertInto('determinations').values(rules).execute();
  return (order) => {
    const id = decidingDetermination(rules, order)?.accountManagerId;
    return id ? { id, name: cyclic(managers, id - 1).name, enabled: true } : null;
  };
}
