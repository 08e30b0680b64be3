import { type Decision, mergeRows, type Stored } from './decision.ts';
import {
  type Address,
  addressColumns,
  type Countries,
  countryOf,
  nameColumn,
  salesOrgColumn,
  sapKey,
} from './sap-fields.ts';
import { column, type RowOf } from './source.ts';

/** SAP's T001W. */
export const plants = {
  fileName: 'plants.xlsx',
  columns: {
    plant: column(sapKey({ label: 'Plant', required: true }), ['WERKS', 'Plant', 'Plnt', 'Werk']),
    name: nameColumn,
    ...addressColumns,
    salesOrg: salesOrgColumn,
  },
};
type PlantRow = RowOf<typeof plants>;

export interface ImportedProvider extends Address, Partial<Stored> {
  plant: string;
  name: string;
  salesOrg: string | null;
}

const blank = { street: null, postalCode: null, city: null, state: null, salesOrg: null };

export function decideProvider(
  plant: string,
  rows: [PlantRow, ...PlantRow[]],
  before: ImportedProvider | undefined,
  countries: Countries,
): Decision<ImportedProvider> {
  const decision = { name: `Plant ${plant}`, rows, notes: mergeRows(rows, `Plant ${plant}`), before };
  const [{ values }] = rows;
  const { name } = values;
  const country = countryOf(rows[0], countries, decision.notes);
  if (!country || !name) return decision;
  const after = { ...blank, ...before, ...values, plant, name, countryCode: country.code, region: country.region };
  return { ...decision, after };
}
