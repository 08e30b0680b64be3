import { type CropRates, ratesRecord, routes } from '../api/routes/rates.ts';
import { type RateFormulation, rateWarnings, slotLabel, slotNames, slotsOf } from '../domain/master-data/use-rates.ts';
import { basisColumn, basisTone } from './basis.ts';
import { itemText } from './rate-items.ts';
import { recordResource } from './record.ts';
import type { Column } from './view.ts';

/** Low, medium and high. */
function dosesColumn(header: string, formulation: RateFormulation): Column<CropRates> {
  return {
    header,
    text(rates) {
      const items = slotsOf(formulation).map((slot) => rates[slot]);
      return items.some(Boolean) ? items.map((item) => item?.gramsPerM3 ?? '-').join('/') : null;
    },
  };
}

export const rates = recordResource(ratesRecord, {
  routes,
  calls: (api) => ({
    page: api.rates.page,
    find: api.rates.find,
    get: api.rates.get,
    history: api.rates.history,
    create: api.rates.create,
    // The spec's routes want the region and the crop and country, not the id alone.
    async update(change) {
      const { id, region } = await api.rates.get({ id: change.id });
      return api.rates.update({ ...change, id, region });
    },
    async remove({ version, ...change }) {
      const { id, region, cropId, countryCode } = await api.rates.get(change);
      return api.rates.remove({ id, version, region, crop: { id: cropId }, countryCode });
    },
  }),
  key: { label: "The crop's name, with --country", placeholder: 'CROP', field: 'crop' },
  nameOf: ({ cropName, countryCode }) => `of ${cropName} in ${countryCode}`,
  warnings: rateWarnings,
  acrossRegions: ['countries'],
  columns: [
    { header: 'Country', text: (each) => each.countryCode },
    { header: 'Crop', text: (each) => each.cropName, shrinks: true },
    basisColumn,
    dosesColumn('Pouches g/m³', 'POUCHES'),
    dosesColumn('Yellow ProTabs', 'PROTABS_YELLOW'),
    dosesColumn('Pink ProTabs', 'PROTABS_PINK'),
    dosesColumn('SmartTabs', 'SMARTTABS'),
  ],
  details: (each) => [
    {
      lines: [
        { label: 'Crop', text: each.cropName },
        { label: 'Country', text: each.countryCode },
        { label: 'Basis', text: each.basis ?? 'no rates', tone: basisTone(each.basis) },
        ...slotNames.map((slot) => {
          const item = each[slot];
          return {
            label: slotLabel(slot),
            text: item && `${itemText(item)}, ${item.basis}`,
            tone: basisTone(item?.basis),
          };
        }),
      ],
    },
  ],
});
