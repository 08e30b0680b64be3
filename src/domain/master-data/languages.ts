import * as field from '../field-kinds.ts';
import type { Field, FieldOptions } from '../fields.ts';

/** By ISO code: the name, SAP's one-character key, and the countries that start with it in a new workspace. */
export const languages = {
  en: { name: 'English', sapKey: 'E', countries: '' },
  af: { name: 'Afrikaans', sapKey: 'a', countries: '' },
  cs: { name: 'Czech', sapKey: 'C', countries: 'CZ' },
  de: { name: 'German', sapKey: 'D', countries: 'AT CH DE' },
  el: { name: 'Greek', sapKey: 'G', countries: 'GR' },
  es: { name: 'Spanish', sapKey: 'S', countries: 'AR CL CO EC ES MX PE UY' },
  fr: { name: 'French', sapKey: 'F', countries: 'FR' },
  hu: { name: 'Hungarian', sapKey: 'H', countries: 'HU' },
  it: { name: 'Italian', sapKey: 'I', countries: 'IT' },
  ja: { name: 'Japanese', sapKey: 'J', countries: 'JP' },
  ko: { name: 'Korean', sapKey: '3', countries: 'KR' },
  nl: { name: 'Dutch', sapKey: 'N', countries: 'BE NL' },
  pl: { name: 'Polish', sapKey: 'L', countries: 'PL' },
  pt: { name: 'Portuguese', sapKey: 'P', countries: 'BR PT' },
  ru: { name: 'Russian', sapKey: 'R', countries: 'RU' },
  sk: { name: 'Slovak', sapKey: 'Q', countries: 'SK' },
  tr: { name: 'Turkish', sapKey: 'T', countries: 'TR' },
  zh: { name: 'Chinese', sapKey: '1', countries: 'CN' },
} as const;
export type Language = keyof typeof languages;
export const languageCodes = Object.keys(languages) as Language[];
export const languageNames = Object.fromEntries(languageCodes.map((code) => [code, languages[code].name]));
export const defaultLanguage: Language = 'en';

export function languageField(options: FieldOptions): Field<Language, 'text', false> {
  const aliases = Object.fromEntries(languageCodes.map((code) => [languages[code].name, code]));
  return field.choice(languageCodes, { placeholder: 'CODE', ...options, aliases });
}

/** SAP writes a language as its own one-character key or as the ISO code. */
export function languageOfSapKey(key: string): Language | undefined {
  return languageCodes.find((code) => languages[code].sapKey === key || code === key.toLowerCase());
}

export function startingLanguage(countryCode: string): Language {
  return languageCodes.find((code) => languages[code].countries.split(' ').includes(countryCode)) ?? defaultLanguage;
}
