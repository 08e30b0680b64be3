import type { Catalogue, UseRate, VarietyGroup } from '../../domain/materials/catalogue.ts';
import type { Reader } from '../db/database.ts';

/** What `calculate` takes. Without a crop there are no use rates, and the variety groups of every crop. */
export async function loadDoseCatalogue(db: Reader, cropId: number | null, countryCode: string): Promise<Catalogue> {
  const confirmed = await db.selectFrom('assumptions').select(['key', 'value']).where('confirmed', '=', 1).execute();
  return {
    rates: cropId === null ? [] : await loadRates(db, cropId, countryCode),
    materials: await db
      .selectFrom('materials')
      .select(['id', 'key', 'number', 'name', 'materialType', 'formulation', 'contentSize', 'unit', 'basis'])
      .where('enabled', '=', 1)
      .orderBy('id')
      .execute(),
    varietyGroups: await loadVarietyGroups(db, cropId, countryCode),
    confirmed: Object.fromEntries(confirmed.map(({ key, value }) => [key, value])),
  };
}

export function loadRates(db: Reader, cropId: number, countryCode: string): Promise<UseRate[]> {
  return db
    .selectFrom('cropCountries')
    .innerJoin('useRates', 'useRates.cropCountryId', 'cropCountries.id')
    .innerJoin('rates', 'rates.id', 'useRates.rateId')
    .select(['rates.id', 'rates.name', 'rates.formulation', 'useRates.level', 'rates.gramsPerM3', 'rates.basis'])
    .where('cropCountries.cropId', '=', cropId)
    .where('cropCountries.countryCode', '=', countryCode)
    .orderBy('rates.id')
    .execute();
}

async function loadVarietyGroups(db: Reader, cropId: number | null, countryCode: string): Promise<VarietyGroup[]> {
  const rows = await db
    .selectFrom('varietyGroups')
    .innerJoin('groupedVarieties', 'groupedVarieties.groupId', 'varietyGroups.id')
    .innerJoin('varieties', 'varieties.id', 'groupedVarieties.varietyId')
    .select(['varietyGroups.id', 'varietyGroups.name', 'oz', 'ozBasis', 'ml', 'mlBasis', 'varieties.name as variety'])
    .where('varietyGroups.countryCode', '=', countryCode)
    .$if(cropId !== null, (query) => query.where('varieties.cropId', '=', cropId))
    .orderBy('varieties.id')
    .execute();
  const groups = new Map<number, VarietyGroup>();
  for (const { variety, ...doses } of rows) {
    const group = groups.get(doses.id) ?? { ...doses, varieties: [] };
    group.varieties.push(variety);
    groups.set(doses.id, group);
  }
  return [...groups.values()];
}
