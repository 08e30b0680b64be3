import { slotNames, slots } from '../domain/master-data/use-rates.ts';
import { isUnconfirmed } from '../domain/materials/calculation.ts';
import type { Catalogue } from '../domain/materials/catalogue.ts';
import type { Api } from './client.ts';

async function everyRow<Row>(batches: AsyncIterable<Row[]>): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const batch of batches) rows.push(...batch);
  return rows;
}

const exact = (value: number | null): string | null => (value === null ? null : String(value));

/** What a service's calculators take for one crop in one country, so that the same can be calculated here. */
export async function readCatalogue(api: Api, crop: string, country: string): Promise<Catalogue> {
  const place = { crops: [crop], countries: [country], region: 'all' };
  const [{ content: held }, materials, groups, varieties, assumptions] = await Promise.all([
    api.rates.page(place),
    everyRow(api.materials.page.all({ enabled: true })),
    api.varietyGroups.ofCountry({ countryCode: country }),
    everyRow(api.varieties.page.all(place)),
    api.assumptions.list(),
  ]);
  const ofCrop = new Set(varieties.map(({ id }) => id));
  return {
    rates: slotNames.flatMap((slot) => {
      const { formulation, level } = slots[slot];
      const item = held[0]?.[slot];
      return item ? { ...item, formulation, level, gramsPerM3: String(item.gramsPerM3) } : [];
    }),
    materials: materials
      .sort((a, b) => a.id - b.id)
      .map(({ version, formulationType, enabled, ...material }) => ({
        ...material,
        contentSize: String(material.contentSize),
      })),
    varietyGroups: groups
      .map(({ id, name, varieties: members, oz, ozBasis, ml, mlBasis }) => ({
        id,
        name,
        varieties: members.filter((variety) => ofCrop.has(variety.id)).map((variety) => variety.name),
        oz: exact(oz),
        ozBasis: ozBasis ?? 'sample',
        ml: exact(ml),
        mlBasis: mlBasis ?? 'sample',
      }))
      .filter((group) => group.varieties.length > 0),
    confirmed: Object.fromEntries(
      assumptions.filter(({ basis }) => !isUnconfirmed(basis)).map(({ key, value }) => [key, exact(value)]),
    ),
  };
}
