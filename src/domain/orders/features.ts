import type { Country } from '../master-data/countries.ts';
import { regions } from '../master-data/regions.ts';

/** The optional parts of the order form, and the countries that show each. */
const countriesShowing = {
  servProviderReference: ['ZA', 'KE'],
  aficOrderNumber: ['ZA', 'NZ', 'AU', 'KE', 'CA', 'US'],
  ddt: ['IT'],
  payer: ['GB', 'NL'],
  foc: ['CA', 'US'],
  volumeFT3: ['US'],
} satisfies Record<string, string[]>;
export type CountryFeature = keyof typeof countriesShowing;

export function countriesWith(feature: CountryFeature): readonly string[] {
  return countriesShowing[feature];
}

export function countryShows(countryCode: string, feature: CountryFeature): boolean {
  return countriesWith(feature).includes(countryCode);
}

type Place = Pick<Country, 'code' | 'region'>;

/** Whether someone comes back after the application to validate it. */
export function hasValidation({ code, region }: Place): boolean {
  return region !== regions.NAR && !['BR', 'PL', 'JP', 'HU'].includes(code);
}

export function needsValidationDate(country: Place): boolean {
  return country.region === regions.EMEA && hasValidation(country);
}

export function needsValidator(country: Place): boolean {
  return needsValidationDate(country) && country.code !== 'ZA';
}
