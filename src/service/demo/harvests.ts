import type { Catalogue } from '../../domain/materials/catalogue.ts';
import type { Named } from '../../domain/orders/order.ts';
import { cropFinder } from '../catalogue/read.ts';
import type { Reader } from '../db/database.ts';
import { loadDoseCatalogue } from '../doses/catalogue.ts';
import { required } from '../references.ts';
import type { Branch } from './staff.ts';

export interface Harvest {
  crop: Named;
  catalogue: Catalogue;
}

/** The crops to pick from in a branch's country, with their rates: three of apples to one of pears. */
export async function loadHarvests(db: Reader, branches: Branch[]): Promise<(branch: Branch) => Harvest[]> {
  const harvests = new Map<Branch, Harvest[]>();
  for (const branch of branches) {
    const harvest = async (name: string): Promise<Harvest> => {
      const crop = required(await cropFinder(db)(name));
      return { crop, catalogue: await loadDoseCatalogue(db, crop.id, branch.country.code) };
    };
    const apples = await harvest('APPLE');
    harvests.set(branch, [apples, apples, apples, await harvest('PEAR')]);
  }
  return (branch) => harvests.get(branch) ?? [];
}
