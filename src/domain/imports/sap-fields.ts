import { addressFields, nameField } from '../master-data/address.ts';
import { type Country, unknownCountry } from '../master-data/countries.ts';
import { providerFields } from '../master-data/provider-fields.ts';
import { sapKey } from '../master-data/sap-key.ts';
import type { Note } from './decision.ts';
import { column, type InputRow } from './source.ts';

export type Countries = ReadonlyMap<string, Country>;

/** What the templates share. No real record is likely to have these keys, should an example row be left in. */
export const examples = {
  plant: 'EX01',
  customer: 'EXAMPLE1',
  addressNumber: 'EXAMPLE1',
  salesOrg: '1100',
  address: { countryCode: 'IT', street: 'Via Esempio 1', postalCode: '00118', city: 'Roma', state: 'RM' },
};

export const customerNumber = sapKey({ label: 'Customer', required: true });
export const customerLabels = ['KUNNR', 'Customer', 'Customer Number', 'Debitor'];

export const salesOrgLabels = ['VKORG', 'Sales Organization', 'Sales Org.', 'SOrg.', 'Verkaufsorganisation'];
export const salesOrgColumn = column(providerFields.salesOrg, salesOrgLabels);

export const nameColumn = column(nameField, ['NAME1', 'Name 1', 'Name']);

export const countryColumn = column(addressFields.countryCode, [
  'LAND1',
  'Country',
  'Country Key',
  'Country/Region Key',
  'Ctr',
  'Land',
]);

export const addressColumns = {
  countryCode: countryColumn,
  street: column(addressFields.street, ['STRAS', 'Street', 'Street and House No.', 'Straße']),
  postalCode: column(addressFields.postalCode, ['PSTLZ', 'Postal Code', 'Postleitzahl']),
  city: column(addressFields.city, ['ORT01', 'City', 'Ort']),
  state: column(addressFields.state, ['REGIO', 'Region', 'Rg']),
};

export type Address = Record<'street' | 'postalCode' | 'city' | 'state', string | null> &
  Pick<Country, 'region'> & { countryCode: string };

/** The country of a row. One that the workspace does not know adds a rejection to `notes`. */
export function countryOf(
  row: InputRow<{ countryCode?: string | null }>,
  countries: Countries,
  notes: Note[],
): Country | undefined {
  const code = row.values.countryCode;
  const country = code ? countries.get(code) : undefined;
  if (code && !country) notes.push({ row, status: 'rejected', column: 'countryCode', message: unknownCountry(code) });
  return country;
}
