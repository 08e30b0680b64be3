import * as field from '../field-kinds.ts';
import { type Field, type FieldOptions, Problem } from '../fields.ts';
import type { Region } from './regions.ts';

/** The switches by which a country offers order types. */
export const countryFlags = [
  'smartfresh',
  'harvista',
  'harvistaSelfApplication',
  'actimist',
  'dpa',
  'ecoFog',
  'xedathane',
  'fungicides',
  'strella',
  'freshstart',
] as const;
export type CountryFlag = (typeof countryFlags)[number];

export interface Country {
  code: string;
  name: string;
  region: Region;
  /** IANA zones, the main one first. */
  timezones: string[];
  languages: string[];
  salesOrg: string | null;
  flags: CountryFlag[];
}

export function countryField(options: FieldOptions): Field<string, 'text', false> {
  return field.parsed({ placeholder: 'CC', refersTo: 'countries', ...options }, (code) =>
    /^[a-z]{2}$/i.test(code) ? code.toUpperCase() : new Problem(unknownCountry(code)),
  );
}

export const countriesFilter = field.many(countryField({ label: 'Country', flag: 'country' }));

export function unknownCountry(code: string): string {
  return `"${code}" is not a country. Use its two-letter ISO code, such as IT.`;
}
