import type { Country } from '../master-data/countries.ts';
import { type Region, regions } from '../master-data/regions.ts';
import { anyOf } from '../text.ts';
import { harvistaTypes, type OrderType, orderTypes, selfApplicationTypes } from './types.ts';

/** What decides the parts of an order's form. The country is the ship-to's. */
export interface Place {
  type: OrderType;
  country: Pick<Country, 'code' | 'region'>;
}

/** A part shows for these types, in any of these regions or countries. Left out, each means all. */
interface Where {
  types?: readonly OrderType[];
  regions?: Region[];
  countries?: string[];
  except?: string[];
}

interface Feature {
  /** The spec names many switches, and gives the values of few. */
  basis: 'spec' | 'assumed';
  shown: Where[];
}

const { EMEA, LAR, NAR, APC } = regions;
const spec = (...shown: Where[]): Feature => ({ basis: 'spec', shown });
const assumed = (...shown: Where[]): Feature => ({ basis: 'assumed', shown });
const inCountries = (...countries: string[]): Feature => spec({ countries });
const allBut = (...types: OrderType[]): OrderType[] => orderTypes.filter((type) => !types.includes(type));

const sprayed: OrderType[] = ['HARVISTA', 'HARVISTA_SELF_APPLICATION'];
const strellaPlaces: Where = {
  regions: [NAR],
  countries: ['CL', 'BR', 'AR', 'IT', 'AU', 'NZ', 'ES', 'FR', 'GB', 'GR', 'DE', 'NL', 'CH', 'JP', 'TR'],
};
const validating: Where = { regions: [EMEA, LAR, APC], except: ['BR', 'PL', 'JP', 'HU'] };

const features = {
  servProviderReference: inCountries('ZA', 'KE'),
  aficOrderNumber: inCountries('ZA', 'NZ', 'AU', 'KE', 'CA', 'US'),
  ddt: inCountries('IT'),
  freshCloudId: inCountries('IT', 'ES', 'FR'),
  payer: inCountries('GB', 'NL'),
  volumeConf: inCountries('NL'),
  foc: inCountries('CA', 'US'),
  volumeFT3: inCountries('US'),
  selfApplication: spec({
    types: ['SMARTFRESH', 'HARVISTA', ...selfApplicationTypes],
    countries: ['ZA', 'IT', 'ES', 'FR', 'KE', 'AT', 'DE', 'CH'],
  }),
  sequenceThird: inCountries('ZA', 'FR', 'AR', 'BR', 'CL', 'CZ', 'SK', 'JP'),
  sequenceKind: inCountries('CL'),
  fullOrProrata: inCountries('ZA'),
  reapp: spec(
    { types: allBut(...harvistaTypes), countries: ['CA', 'US'] },
    { types: harvistaTypes, regions: [EMEA, LAR, APC] },
  ),
  /** Someone comes back after the application to validate it. */
  validation: spec({
    ...validating,
    types: allBut(...selfApplicationTypes, 'STRELLA', 'HARVISTA_MAINTENANCE_SERVICE'),
  }),
  strella: spec({ ...strellaPlaces, types: ['SMARTFRESH'] }),
  strellaInstallation: assumed({ ...strellaPlaces, types: ['SMARTFRESH'] }, { types: ['STRELLA'] }),
  otherProducts: assumed({ types: ['SMARTFRESH'], regions: [NAR] }),
  serviceOptions: assumed({ types: allBut(...harvistaTypes) }),
  orchard: assumed({ types: sprayed }),
  sprayers: assumed({ types: sprayed }),
  starchSampling: assumed({ types: sprayed }),
  kits: assumed({ types: harvistaTypes }),
  maintenance: spec({ types: ['HARVISTA_MAINTENANCE_SERVICE'] }),
  maintenanceSwitch: spec({ types: ['HARVISTA', 'HARVISTA_MAINTENANCE_SERVICE'], regions: [EMEA, LAR] }),
} satisfies Record<string, Feature>;
export type FeatureName = keyof typeof features;

function covers({ regions, countries, except }: Where, { code, region }: Place['country']): boolean {
  if (except?.includes(code)) return false;
  return (!regions && !countries) || Boolean(regions?.includes(region) || countries?.includes(code));
}

export function shows(feature: FeatureName, { type, country }: Place): boolean {
  return features[feature].shown.some((where) => (where.types?.includes(type) ?? true) && covers(where, country));
}

/** For a feature that lists its countries, whatever the type. */
export function countryShows(countryCode: string, feature: FeatureName): boolean {
  return countriesShowing(feature).includes(countryCode);
}

export function countriesShowing(feature: FeatureName): string[] {
  return features[feature].shown.flatMap(({ countries }) => countries ?? []);
}

/** Completes "... is", for a feature that a place does not show. */
export function whyNotShown(feature: FeatureName, { type, country }: Place): string {
  const { shown } = features[feature];
  const forType = shown.find(({ types }) => types?.includes(type) ?? true);
  if (!forType) return `not for ${type} orders`;
  if (forType.types || !forType.countries) return `not for ${type} orders in ${country.code}`;
  return `only for orders in ${anyOf(forType.countries)}`;
}
