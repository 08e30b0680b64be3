import type { Catalogue } from '../../domain/materials/catalogue.ts';
import { calculate } from '../../domain/materials/treatment.ts';
import type { Named } from '../../domain/orders/order.ts';
import { remembered } from '../../domain/remembered.ts';
import { cropFinder } from '../catalogue/read.ts';
import type { Reader } from '../db/database.ts';
import type { Row } from '../db/tables.ts';
import { loadDoseCatalogue } from '../doses/catalogue.ts';
import { required } from '../references.ts';
import type { Branch } from './staff.ts';

export interface Harvest {
  crop: Named;
  catalogue: Catalogue;
  varieties: Pick<Row<'varieties'>, 'id' | 'name' | 'code'>[];
  /** For this crop, country and catalogue only. */
  calculator: typeof calculate;
}

/** Rooms come in a few dozen sizes, so most doses repeat. Materials entered by hand have batches, which do not. */
function rememberingCalculator(): typeof calculate {
  const repeated = remembered(calculate, ({ type, room, values, hasApplicator, isActiMist, isDpaFog }) =>
    JSON.stringify([type, room?.volume, room?.capacity, values, hasApplicator, isActiMist, isDpaFog]),
  );
  return (treatment, catalogue) => (treatment.values.materials ? calculate : repeated)(treatment, catalogue);
}

/** The crops to pick from in a branch's country, with their rates: three of apples to one of pears. */
export async function loadHarvests(db: Reader, branches: Branch[]): Promise<(branch: Branch) => Harvest[]> {
  const harvests = new Map<Branch, Harvest[]>();
  for (const branch of branches) {
    const harvest = async (name: string): Promise<Harvest> => {
      const crop = required(await cropFinder(db)(name));
      const varieties = await db
        .selectFrom('varieties')
        .select(['id', 'name', 'code'])
        .where('cropId', '=', crop.id)
        .where('countryCode', '=', branch.country.code)
        .orderBy('id')
        .execute();
      const catalogue = await loadDoseCatalogue(db, crop.id, branch.country.code);
      return { crop, catalogue, varieties, calculator: rememberingCalculator() };
    };
    const apples = await harvest('APPLE');
    harvests.set(branch, [apples, apples, apples, await harvest('PEAR')]);
  }
  return (branch) => harvests.get(branch) ?? [];
}
