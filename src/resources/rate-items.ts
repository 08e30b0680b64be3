import { rateItemRecord, routes } from '../api/routes/rate-items.ts';
import { nameOfDose } from '../domain/master-data/use-rates.ts';
import { counted } from '../domain/text.ts';
import { basisColumn } from './basis.ts';
import { recordResource } from './record.ts';

/** Its dose, and its name where that says more. */
export function itemText({ name, gramsPerM3 }: { name: string; gramsPerM3: number }): string {
  const dose = nameOfDose(String(gramsPerM3));
  return name === dose ? dose : `${dose} "${name}"`;
}

const places = (uses: number): string => counted(uses, 'crop in a country', 'crops in countries');

export const rateItems = recordResource(rateItemRecord, {
  routes,
  calls: (api) => api.rateItems,
  key: { label: "The item's id or name", placeholder: 'ITEM' },
  nameOf: (item) => `${item.formulation} ${itemText(item)}${item.uses > 1 ? ` (shared by ${places(item.uses)})` : ''}`,
  columns: [
    { header: 'Id', text: (item) => item.id },
    { header: 'Name', text: (item) => item.name, shrinks: true },
    { header: 'Formulation', text: (item) => item.formulation },
    { header: 'g/m³', text: (item) => item.gramsPerM3, align: 'right' },
    basisColumn,
    { header: 'Uses', text: (item) => item.uses, align: 'right' },
  ],
});
