import { fold } from '../../domain/text.ts';
import type { Writer } from '../db/database.ts';
import { flag } from '../db/values.ts';
import type { Growers } from './growers.ts';
import { cyclic } from './random.ts';
import type { Branch } from './staff.ts';

const firstNumber = 9001;
const keyAccounts = 30;

/** One a provider, for the first of its growers, and one for Harvista anywhere else. */
export async function addAccountManagers(tx: Writer, branches: Branch[], growers: Growers): Promise<void> {
  const names = branches.map(({ place }) => `${cyclic(place.firstnames, 4)} ${cyclic(place.families, 2)}`);
  const managers = [...names, 'Demo Harvista Desk'].map((name, index) => {
    const number = String(firstNumber + index);
    return { number, name, nameKey: fold(name), email: `manager.${number}@demo.example`, enabled: flag(true) };
  });
  await tx.insertInto('accountManagers').values(managers).execute();

  // The table is new, so ids count from 1.
  const bySoldTo = Array.from({ length: Math.min(keyAccounts, growers.count) }, (_, index) => {
    const { soldTo, branch } = growers.at(index);
    return { soldToId: soldTo.id, accountManagerId: branches.indexOf(branch) + 1 };
  });
  await tx
    .insertInto('determinations')
    .values([...bySoldTo, { productType: 'HARVISTA', accountManagerId: managers.length }])
    .execute();
}
