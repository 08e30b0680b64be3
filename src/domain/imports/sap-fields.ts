import * as field from '../field-kinds.ts';
import { type Field, type FieldOptions, Problem } from '../fields.ts';
import { type Country, countryField, unknownCountry } from '../master-data/countries.ts';
import { sapNumber } from '../master-data/customers.ts';
import type { Note } from './decision.ts';
import { column, type InputRow } from './source.ts';

export type Countries = ReadonlyMap<string, Country>;

/** What other programs write for a value that they lack. */
const placeholder = /^(n\/a|nan|inf|null|none|undefined)$/i;

/** A customer, plant, address, document or sales organization. */
export function sapKey(options: FieldOptions): Field<string, 'text', false> {
  return field.parsed(options, (text) => {
    if (/^\d{1,20}$/.test(text)) return sapNumber(text);
    if (placeholder.test(text)) return new Problem(`"${text}" stands for a missing value. Give the SAP number.`);
    // A program that took the column for numbers writes 100101.0, or 1.001E+05 with digits lost for good.
    const key = text.normalize('NFKC').replace(/^(\d+)[.,]00?$/, '$1');
    return /^[\p{L}\d][\p{L}\d_/&-]{0,19}$/u.test(key)
      ? sapNumber(key)
      : new Problem(
          `"${text.slice(0, 40).toWellFormed()}" is not an SAP number. Write it in full, in a cell formatted as text.`,
        );
  });
}

export const customerNumber = sapKey({ label: 'Customer', required: true });
export const customerLabels = ['KUNNR', 'Customer', 'Customer Number', 'Debitor'];

export const salesOrgLabels = ['VKORG', 'Sales Organization', 'Sales Org.', 'SOrg.', 'Verkaufsorganisation'];
export const salesOrgColumn = column(sapKey({ label: 'Sales organization' }), salesOrgLabels);

export const nameColumn = column(field.text({ label: 'Name', required: true }), ['NAME1', 'Name 1', 'Name']);

export const countryColumn = column(countryField({ label: 'Country', required: true }), [
  'LAND1',
  'Country',
  'Country Key',
  'Country/Region Key',
  'Ctr',
  'Land',
]);

export const addressColumns = {
  countryCode: countryColumn,
  street: column(field.text({ label: 'Street' }), ['STRAS', 'Street', 'Street and House No.', 'Straße']),
  postalCode: column(field.text({ label: 'Postal code' }), ['PSTLZ', 'Postal Code', 'Postleitzahl']),
  city: column(field.text({ label: 'City' }), ['ORT01', 'City', 'Ort']),
  state: column(field.text({ label: 'Region' }), ['REGIO', 'Region', 'Rg']),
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
