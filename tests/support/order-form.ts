import { readFields } from '../../src/domain/fields.ts';
import { draftOrder } from '../../src/domain/orders/form.ts';
import { orderFields } from '../../src/domain/orders/input.ts';
import { catalogue } from './treatments.ts';

export const everyFlag =
  'smartfresh harvista harvistaSelfApplication fungicides freshstart xedathane ecoFog actimist dpa strella'.split(' ');

const codesByRegion = {
  1: 'IT ES FR GB GR NL DE AT CH PL HU CZ SK TR ZA KE',
  2: 'AR BR CL',
  3: 'US CA',
  4: 'AU NZ JP',
};
export const countryCodes = Object.values(codesByRegion).join(' ').split(' ');

export function countryOf(code, flags = everyFlag) {
  const region = Number(Object.keys(codesByRegion).find((key) => codesByRegion[key].includes(code)));
  return { code, name: code, region, timezones: ['Europe/Rome'], languages: ['it'], flags };
}

export const grower = { id: 1, name: 'Müller', type: 3, enabled: true, providerIds: [1], state: null, language: null };
export const ana = { id: 1, username: 'ana@example.com', role: 'applicator', enabled: true, providerIds: [1] };
export const room = {
  id: 1,
  name: 'CA 1',
  volume: '1000',
  unit: 'M3',
  capacity: null,
  capacityUnit: null,
  enabled: true,
};

const pouches = { formulation: 'POUCHES', rate: 'HIGH' };
const orchard = { hectares: 4, orchard: 'Sonnenhang', rowSpacing: 3 };

function actimistIn(code) {
  const binsSizes = [{ numberBinsRoom: 900 }];
  if (code === 'CL' || code === 'AR') return { binsSizes };
  return { type: 'PYR', ...(code !== 'AU' && { region: 'WEST' }), binsSizes };
}

/** For each of the 13 types, what a good order of it holds in a country. */
const goodInputs = {
  SMARTFRESH: () => pouches,
  SMARTFRESH_SELF_APPLICATION: () => ({}),
  ADVANSTORE: () => ({}),
  HARVISTA: () => orchard,
  HARVISTA_SELF_APPLICATION: () => orchard,
  HARVISTA_MAINTENANCE_SERVICE: () => ({ harvistaMaintenance: ['REPAIR'] }),
  FUNGICIDES_SELF_APPLICATION: () => ({}),
  FRESHSTART: () => pouches,
  XEDATHANE: () => ({ xedathaneRate: 0.05, xedathaneEstimatedTons: 280 }),
  ECOFOG: () => ({ ecoFog: { type: 'PYR', binsSizes: [{ averageBushelWeight: 408.233, numberBinsRoom: 850 }] } }),
  ACTIMIST: (code) => ({ actimist: actimistIn(code), roomCapacity: 1000 }),
  DPA: () => ({ actimist: { binsSizes: [{ numberBinsRoom: 600, dpaVariety: 'Gala' }] } }),
  STRELLA: () => ({}),
};
export const allTypes = Object.keys(goodInputs);

/** Fills in the form of a good order, but for what is given. A reference such as `room` is given as its record. */
export function fill({ code = 'IT', flags = everyFlag, type = 'SMARTFRESH', status = undefined, ...given } = {}) {
  const usual = {
    ...{ provider: { id: 1, name: 'North' }, soldTo: grower, shipTo: grower, room, crop: { id: 1, name: 'APPLE' } },
    ...{ applicator: ana, validator: null, accountManager: null },
  };
  const records = Object.fromEntries(Object.keys(usual).map((key) => [key, key in given ? given[key] : usual[key]]));
  const input = { type, applicationDate: '2026-09-14', ...goodInputs[type](code), ...given };
  const { values, errors: unreadable } = readFields(orderFields, input);
  const { order, errors } = draftOrder(values, { ...records, country: countryOf(code, flags) }, catalogue, status);
  return { order, errors: [...unreadable, ...errors] };
}

export const wrongKeys = (given) => fill(given).errors.map(({ field }) => field);
