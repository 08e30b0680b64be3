import { providerFields } from '../master-data/provider-fields.ts';
import { type Decision, mergeRows, type Stored, skipping } from './decision.ts';
import {
  type Address,
  addressColumns,
  type Countries,
  countryOf,
  examples,
  nameColumn,
  salesOrgColumn,
} from './sap-fields.ts';
import { column, type RowOf } from './source.ts';

/** SAP's T001W. */
export const plants = {
  fileName: 'plants.xlsx',
  columns: {
    plant: column(providerFields.plant, ['WERKS', 'Plant', 'Plnt', 'Werk']),
    name: nameColumn,
    ...addressColumns,
    salesOrg: salesOrgColumn,
  },
  example: { plant: examples.plant, name: 'Example Fruit Service', ...examples.address, salesOrg: examples.salesOrg },
};
type PlantRow = RowOf<typeof plants>;

export interface ImportedProvider extends Address, Partial<Stored> {
  plant: string;
  name: string;
  salesOrg: string | null;
  blockSync?: 0 | 1;
}

const blank = { street: null, postalCode: null, city: null, state: null, salesOrg: null };

export function decideProvider(
  plant: string,
  rows: [PlantRow, ...PlantRow[]],
  before: ImportedProvider | undefined,
  countries: Countries,
): Decision<ImportedProvider> {
  if (before?.blockSync) {
    const notes = skipping(rows, `Plant ${plant} has block sync, so imports leave it alone.`);
    return { name: `Plant ${plant}`, rows, notes, before };
  }
  const decision = { name: `Plant ${plant}`, rows, notes: mergeRows(rows, `Plant ${plant}`), before };
  const [{ values }] = rows;
  const { name } = values;
  const country = countryOf(rows[0], countries, decision.notes);
  if (!country || !name) return decision;
  const after = { ...blank, ...before, ...values, plant, name, countryCode: country.code, region: country.region };
  return { ...decision, after };
}
