import type { Catalogue } from '../../domain/materials/catalogue.ts';
import type { Named } from '../../domain/orders/order.ts';
import { anyOf, fold } from '../../domain/text.ts';
import type { Reader } from '../db/database.ts';
import { type Finder, theOne } from '../references.ts';

export function cropFinder(db: Reader): Finder<Named> {
  return async (reference) => {
    const crops = await db.selectFrom('crops').select(['id', 'name']).orderBy('id').execute();
    const found = crops.filter(({ id, name }) =>
      typeof reference === 'string' ? fold(name) === fold(reference) : id === reference.id,
    );
    return theOne(reference, found, { noun: 'crop', mend: `Use ${anyOf(crops.map(({ name }) => name))}.` });
  };
}

export async function loadCatalogue(db: Reader, cropId: number, countryCode: string): Promise<Catalogue> {
  const rates = await db
    .selectFrom('cropCountries')
    .innerJoin('useRates', 'useRates.cropCountryId', 'cropCountries.id')
    .innerJoin('rates', 'rates.id', 'useRates.rateId')
    .select(['rates.formulation', 'useRates.level', 'rates.gramsPerM3', 'rates.basis'])
    .where('cropCountries.cropId', '=', cropId)
    .where('cropCountries.countryCode', '=', countryCode)
    .orderBy('rates.id')
    .execute();
  const materials = await db.selectFrom('materials').selectAll().where('enabled', '=', 1).orderBy('id').execute();
  return { rates, materials };
}
