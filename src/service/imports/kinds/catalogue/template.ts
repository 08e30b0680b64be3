import { examples } from '../../../../domain/imports/sap-fields.ts';
import type { Example } from '../../../../domain/imports/source.ts';
import { slotNames, slots } from '../../../../domain/master-data/use-rates.ts';
import { providersIn } from '../../../db/scoped.ts';
import type { ReadContext } from '../../../handlers.ts';
import { presentRates, withNames } from '../../../rates/read.ts';
import { presentGroups } from '../../../variety-groups/read.ts';
import type { TemplateData } from '../../importer.ts';

const filled = (row: Record<string, string | number | null>): Example =>
  Object.fromEntries(Object.entries(row).flatMap(([key, value]) => (value === null ? [] : [[key, value]])));

/** No dose is made up for an example. The rows are the stored ones, each with its basis, so they change nothing. */
export async function catalogueTemplate(context: ReadContext): Promise<TemplateData> {
  const { db, scope } = context;
  const providers = await providersIn(db, scope).select('countryCode').distinct().execute();
  const countries = providers.length > 0 ? providers.map((each) => each.countryCode) : [examples.address.countryCode];
  const materials = await db.selectFrom('materials').selectAll().orderBy('id').execute();
  const rates = withNames(db.selectFrom('cropCountries')).where('countryCode', 'in', countries);
  const crops = await presentRates(await rates.orderBy('countryCode').orderBy('crops.nameKey').execute(), context);
  const groups = db.selectFrom('varietyGroups').selectAll().where('countryCode', 'in', countries);
  const grouped = await presentGroups(await groups.orderBy('countryCode').orderBy('nameKey').execute(), context);

  const rows = [
    ...materials.map((material) => ({ ...material, kind: 'material', enabled: material.enabled ? 'yes' : 'no' })),
    ...crops.flatMap(({ countryCode, cropName: crop, ...held }) =>
      slotNames.flatMap((slot) => {
        const { gramsPerM3, basis } = held[slot] ?? {};
        return gramsPerM3 && basis ? [{ kind: 'rate', countryCode, crop, ...slots[slot], gramsPerM3, basis }] : [];
      }),
    ),
    ...grouped.map(({ countryCode, name, varieties, oz, ml, basis }) => {
      const names = varieties.map((variety) => variety.name);
      // A name with a separator in it would be read as two. An empty cell keeps them all.
      const list = names.some((each) => /[,;\r\n]/.test(each)) ? null : names.join(', ');
      return { kind: 'variety group', countryCode, name, varieties: list, oz, ml, basis };
    }),
  ];
  const known = await db.selectFrom('crops').select('name').orderBy('nameKey').execute();
  return { rows: rows.map(filled), choices: { crop: known.map(({ name }) => name) } };
}
