import type { Country, CountryFlag } from '../master-data/countries.ts';
import { type Region, regions } from '../master-data/regions.ts';

const { EMEA, LAR, NAR, APC } = regions;

/** For each type: the country's switch that turns it on, and the regions that offer it. */
const offers = {
  SMARTFRESH: { flag: 'smartfresh', regions: [EMEA, LAR, NAR, APC] },
  SMARTFRESH_SELF_APPLICATION: { flag: 'smartfresh', regions: [EMEA, LAR, APC] },
  ADVANSTORE: { flag: 'smartfresh', regions: [EMEA, LAR, APC] },
  HARVISTA: { flag: 'harvista', regions: [EMEA, LAR, NAR, APC] },
  HARVISTA_SELF_APPLICATION: { flag: 'harvistaSelfApplication', regions: [EMEA, LAR] },
  HARVISTA_MAINTENANCE_SERVICE: { flag: 'harvista', regions: [EMEA, LAR] },
  FUNGICIDES_SELF_APPLICATION: { flag: 'fungicides', regions: [EMEA] },
  FRESHSTART: { flag: 'freshstart', regions: [EMEA, LAR, APC] },
  XEDATHANE: { flag: 'xedathane', regions: [EMEA] },
  ECOFOG: { flag: 'ecoFog', regions: [EMEA, LAR, NAR, APC] },
  ACTIMIST: { flag: 'actimist', regions: [LAR, NAR, APC] },
  DPA: { flag: 'dpa', regions: [EMEA, LAR, APC] },
  STRELLA: { flag: 'strella', regions: [EMEA, LAR, APC] },
} satisfies Record<string, { flag: CountryFlag; regions: Region[] }>;
export type OrderType = keyof typeof offers;
export const orderTypes = Object.keys(offers) as OrderType[];

export const harvistaTypes = orderTypes.filter((type) => type.startsWith('HARVISTA'));
export const selfApplicationTypes = orderTypes.filter((type) => type.endsWith('_SELF_APPLICATION'));

export function typesOfRegion(region: Region): OrderType[] {
  return orderTypes.filter((type) => offers[type].regions.some((offering) => offering === region));
}

export function typesOfCountry({
  code,
  region,
  flags,
}: Pick<Country, 'region' | 'flags'> & { code?: string }): OrderType[] {
  // In Kenya, self-application is always on.
  const on = code === 'KE' && flags.includes('harvista') ? [...flags, 'harvistaSelfApplication'] : flags;
  return typesOfRegion(region).filter((type) => on.includes(offers[type].flag));
}

/** A new workspace switches on every type that a country's region allows. */
export function flagsOfRegion(region: Region): CountryFlag[] {
  return [...new Set(typesOfRegion(region).map((type) => offers[type].flag))];
}

export const currentSeason = 'CURRENT';
