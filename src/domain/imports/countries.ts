import type { Country } from '../master-data/countries.ts';
import { sapKey } from '../master-data/sap-key.ts';
import { type Decision, mergeRows } from './decision.ts';
import { type Countries, countryColumn, countryOf, examples, salesOrgLabels } from './sap-fields.ts';
import { column, type RowOf } from './source.ts';

export const salesOrgs = {
  fileName: 'CTY sales org.xlsx',
  columns: {
    countryCode: countryColumn,
    salesOrg: column(sapKey({ label: 'Sales organization', required: true }), salesOrgLabels),
  },
  example: { countryCode: examples.address.countryCode, salesOrg: examples.salesOrg },
};
type SalesOrgRow = RowOf<typeof salesOrgs>;

export function decideCountry(
  code: string,
  rows: [SalesOrgRow, ...SalesOrgRow[]],
  countries: Countries,
): Decision<Country> {
  const name = `Country ${code}`;
  const notes = mergeRows(rows, name);
  const before = countryOf(rows[0], countries, notes);
  const { salesOrg } = rows[0].values;
  return { name, rows, notes, before, after: before && salesOrg ? { ...before, salesOrg } : undefined };
}
