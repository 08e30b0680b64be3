import { describe, expect, test } from 'vitest';
import { assumptionKeys, assumptions } from '../../src/domain/materials/assumptions.ts';
import { checkUsedMaterials } from '../../src/domain/materials/by-hand.ts';
import { doseReleaseErrors } from '../../src/domain/materials/release.ts';
import { catalogue, confirmedMaterials, dosed, errorsOf } from '../support/treatments.ts';

const count = { numberBinsRoom: 1800 };
const weighed = { ...count, averageBushelWeight: 408.233 };
const eastLine = { ...weighed, bushelsPerBin: 20 };
const times = (n, item) => Array.from({ length: n }, () => item);

const west = (changes = {}) => ({ actimist: { type: 'FDL', region: 'WEST', binsSizes: [count], ...changes } });
const east = (line = {}) => west({ region: 'EAST', binsSizes: [{ ...eastLine, ...line }] });
const dpa = (dpaVariety) => ({ actimist: { binsSizes: [{ ...count, dpaVariety }] } });
const fog = (lines, more = {}) => ({ ecoFog: { binsSizes: lines, ...more } });
const of = (materialType, more = {}) => ({ ...weighed, materialType, ...more });
const xeda = (changes = {}) => ({ xedathaneRate: 0.05, xedathaneEstimatedTons: 100, ...changes });
const topUp = (changes = {}) =>
  xeda({
    xedathaneCapacityNotUsed: true,
    xedathanePercentageToBeUsed: 50,
    roomCapacity: 300,
    roomCapacityUnit: 'TONS',
    ...changes,
  });
const line = (name, quantity = 1, batchNumber?) => ({ material: `Sample ${name}`, quantity, batchNumber });
const hand = (...materials) => ({ materials });
const tabs = (more = {}) => ({ formulation: 'SMARTTABS', ...more });
const pouches = (rate?) => ({ formulation: 'POUCHES', rate });
const batches = (n) => hand(...Array.from({ length: n }, (_, index) => line('fungicide can', 1, `B${index}`)));
const noCapacity = { room: { capacity: null, capacityUnit: null } };
const self = 'SMARTFRESH_SELF_APPLICATION';
const fungicides = 'FUNGICIDES_SELF_APPLICATION';

// Type, country, an input that passes, one that fails, its field and its message.
// biome-ignore format: a table
const rules = [
  ['SMARTFRESH', 'IT', tabs(), {}, 'formulation', 'Formulation must be selected'],
  ['SMARTFRESH', 'IT', pouches('LOW'), pouches(), 'rate', 'Rate must be selected: LOW or HIGH'],
  ['SMARTFRESH', 'IT', pouches('HIGH'), pouches('MEDIUM'), 'rate', 'no MEDIUM rate'],
  ['SMARTFRESH', 'IT', { formulation: 'PROTABS_PINK' }, { formulation: 'PROTABS_YELLOW' }, 'formulation', 'not offered'],
  ['SMARTFRESH', 'IT', tabs(), tabs({ rate: 'HIGH' }), 'rate', 'leave the rate out'],
  ['SMARTFRESH', 'IT', tabs(), tabs({ xedathaneRate: 1 }), 'xedathaneRate', 'not for SMARTFRESH'],
  ['FRESHSTART', 'IT', tabs(), {}, 'formulation', 'Formulation must be selected'],
  ['HARVISTA', 'IT', {}, { rate: 'HIGH' }, 'rate', 'not for HARVISTA'],
  ['ACTIMIST', 'US', west(), { ...west(), rate: 'HIGH' }, 'rate', 'not for ACTIMIST'],
  ['ACTIMIST', 'US', west(), {}, 'actimist', 'At least one bin size line'],
  ['ACTIMIST', 'US', west(), west({ type: null }), 'actimist.type', 'Material type must be selected'],
  ['ACTIMIST', 'BR', west({ type: 'PYR' }), west({ type: 'ACADEMY' }), 'actimist.type', 'not offered in BR'],
  ['ACTIMIST', 'NZ', west({ type: 'PYR' }), west(), 'actimist.type', 'Use PYR'],
  ['ACTIMIST', 'US', west(), west({ region: null }), 'actimist.region', 'Region must be selected'],
  ['ACTIMIST', 'CL', west({ region: null }), west(), 'actimist.region', 'leave the region out'],
  ['ACTIMIST', 'AR', west({ region: null }), west({ region: null, binsSizes: [{}] }), 'actimist.binsSizes.0.numberBinsRoom', 'This is required.'],
  ['ACTIMIST', 'US', west(), west({ binsSizes: [] }), 'actimist.binsSizes', 'At least one bin size line'],
  ['ACTIMIST', 'US', west({ binsSizes: times(5, count) }), west({ binsSizes: times(6, count) }), 'actimist.binsSizes', 'Max size reached.'],
  ['ACTIMIST', 'US', east(), east({ bushelsPerBin: null }), 'actimist.binsSizes.0.bushelsPerBin', 'This is required.'],
  ['ACTIMIST', 'US', east(), east({ averageBushelWeight: null }), 'actimist.binsSizes.0.averageBushelWeight', 'This is required.'],
  ['ACTIMIST', 'US', east({ averageBushelWeight: 'NEUS Apple' }), east({ averageBushelWeight: 'Pear Plastic' }), 'actimist.binsSizes.0.averageBushelWeight', 'A bin of this crop'],
  ['ACTIMIST', 'BR', east({ averageBushelWeight: 50 }), east({ averageBushelWeight: 19 }), 'actimist.binsSizes.0.averageBushelWeight', 'not of a bushel'],
  ['ACTIMIST', 'US', { ...west(), roomCapacity: 2000 }, west(), 'roomCapacity', 'capacity in bins', noCapacity],
  ['ACTIMIST', 'AU', { ...west({ type: 'PYR', region: null }), roomCapacity: 2000 }, west({ type: 'PYR', region: null }), 'roomCapacity', 'capacity in bins', noCapacity],
  ['ACTIMIST', 'US', east(), west(), 'roomCapacity', 'capacity in bins', { room: { capacityUnit: 'TONS' } }],
  ['DPA', 'IT', dpa('Gala'), dpa(null), 'actimist.binsSizes.0.dpaVariety', 'This is required.'],
  ['DPA', 'IT', dpa('Fuji'), dpa('Fujii'), 'actimist.binsSizes.0.dpaVariety', 'in no variety group'],
  ['ECOFOG', 'FR', fog([of('PYR'), {}]), fog([{}]), 'ecoFog.binsSizes', 'At least one bin line'],
  ['ECOFOG', 'FR', fog([of('PYR')]), fog([of('PYR', { numberBinsRoom: null })]), 'ecoFog.binsSizes.0.numberBinsRoom', 'both be filled'],
  ['ECOFOG', 'FR', fog([of('PYR')]), fog([of('PYR', { averageBushelWeight: null })]), 'ecoFog.binsSizes.0.averageBushelWeight', 'both be filled'],
  ['ECOFOG', 'FR', fog([weighed], { type: 'FDL' }), fog([weighed]), 'ecoFog.binsSizes.0.materialType', 'This is required.'],
  ['ECOFOG', 'FR', fog([of('TBZ'), of('ETH')]), fog([of('TBZ'), { materialType: 'ETH' }]), 'ecoFog.binsSizes', 'TBZ cannot be chosen alone'],
  ['ECOFOG', 'FR', fog(times(5, of('PYR'))), fog(times(6, of('PYR'))), 'ecoFog.binsSizes', 'Max size reached.'],
  ['ECOFOG', 'FR', fog([of('DPA')], { ecoFogRate: 'LOW' }), fog([of('DPA')]), 'ecoFog.ecoFogRate', 'LOW or HIGH'],
  ['ECOFOG', 'FR', fog([of('PYR')]), fog([of('PYR')], { ecoFogRate: 'LOW' }), 'ecoFog.ecoFogRate', 'only for a DPA line'],
  ['XEDATHANE', 'FR', xeda(), xeda({ xedathaneRate: null }), 'xedathaneRate', 'This is required.'],
  ['XEDATHANE', 'FR', xeda({ xedathaneRate: '1,5' }), xeda({ xedathaneRate: '1,500' }), 'xedathaneRate', 'two ways'],
  ['XEDATHANE', 'FR', topUp(), topUp({ xedathaneEstimatedTons: null }), 'xedathaneEstimatedTons', 'This is required.'],
  ['XEDATHANE', 'FR', topUp(), topUp({ xedathanePercentageToBeUsed: null }), 'xedathanePercentageToBeUsed', 'This is required.'],
  ['XEDATHANE', 'FR', topUp(), topUp({ xedathaneCapacityNotUsed: false }), 'xedathanePercentageToBeUsed', 'counts only with'],
  ['XEDATHANE', 'FR', topUp(), topUp({ roomCapacityUnit: 'BINS' }), 'roomCapacityUnit', 'capacity in tons'],
  ['HARVISTA', 'IT', hand(line('Harvista pail', 1.5)), hand(line('Harvista pail', 1.25)), 'materials.0.quantity', 'Incorrect format'],
  ['HARVISTA', 'IT', hand(line('Harvista kit', 2)), hand(line('Harvista kit', 1.5)), 'materials.0.quantity', 'Incorrect format'],
  ['HARVISTA', 'IT', hand(line('Harvista pouch')), hand(line('pouch 4 g')), 'materials.0.material', 'This order takes HARVISTA'],
  ['HARVISTA', 'IT', hand(line('Harvista kit')), hand(line('Harvista kid')), 'materials.0.material', 'Did you mean'],
  ['HARVISTA', 'IT', hand(line('Harvista kit'), line('Harvista pail')), hand(...times(2, line('Harvista kit'))), 'materials.1.material', 'Is already selected'],
  ['ACTIMIST', 'US', { ...west(), ...hand(line('ActiMist FDL', 4.25)) }, { ...west(), ...hand(line('ActiMist FDL', 4.255)) }, 'materials.0.quantity', 'at most 2 decimals'],
  ['DPA', 'IT', { ...dpa('Gala'), ...hand(line('DPA in litres', 4.255)) }, { ...dpa('Gala'), ...hand(line('DPA in litres', 4.2555)) }, 'materials.0.quantity', 'at most 3 decimals'],
  ['SMARTFRESH', 'IT', tabs(hand(line('pink ProTab activator', 2.2))), tabs(hand(line('pink ProTab activator', 2.25))), 'materials.0.quantity', 'at most 1 decimal'],
  ['SMARTFRESH', 'FR', tabs(hand(line('pink ProTab activator', 2))), tabs(hand(line('pink ProTab activator', 2.2))), 'materials.0.quantity', 'whole units'],
  [self, 'IT', hand(line('pouch 4 g', 1, 'B1')), {}, 'materials', 'at least one material'],
  [self, 'IT', {}, hand(line('pouch 4 g')), 'materials.0.batchNumber', 'Each materials should have a batch number', { hasApplicator: true }],
  [fungicides, 'IT', batches(2), hand(...times(2, line('fungicide can', 1, 'B1'))), 'materials.1.batchNumber', 'Duplicated batch numbers are not allowed, please use the quantity input'],
  [fungicides, 'IT', batches(10), batches(11), 'materials', '10 materials max allowed'],
];

test.each(rules.map((rule) => [rule[0], rule[4], rule[5], rule]))('%s, %s: %s', (_type, field, message, rule) => {
  const [type, country, passing, failing, , , options] = rule;
  expect(dosed(type, country, passing, options).errors).toEqual([]);
  const result = dosed(type, country, failing, options);
  expect(errorsOf(result)).toEqual({ [field]: expect.stringContaining(message) });
  expect(field.startsWith('materials') ? result.edited : result.calculation).toBeNull();
});

test.each(['ADVANSTORE', 'STRELLA', 'HARVISTA_MAINTENANCE_SERVICE', 'FRESHSTART'])(
  '%s without a room needs no treatment',
  (type) => {
    expect(dosed(type, 'IT', {}, { room: null })).toMatchObject({ calculation: null, errors: [] });
  },
);

test.each([
  ['ACTIMIST', 'actimist.binsSizes.0.numberBinsRoom', (value) => east({ numberBinsRoom: value })],
  ['ACTIMIST', 'actimist.binsSizes.0.averageBushelWeight', (value) => east({ averageBushelWeight: value })],
  ['ACTIMIST', 'actimist.binsSizes.0.bushelsPerBin', (value) => east({ bushelsPerBin: value })],
  ['ACTIMIST', 'roomCapacity', (value) => ({ ...west(), roomCapacity: value })],
  ['ECOFOG', 'ecoFog.binsSizes.0.rate', (value) => fog([of('PYR', { rate: value })])],
  ['XEDATHANE', 'xedathaneRate', (value) => xeda({ xedathaneRate: value })],
  ['XEDATHANE', 'xedathaneEstimatedTons', (value) => xeda({ xedathaneEstimatedTons: value })],
  ['XEDATHANE', 'xedathanePercentageToBeUsed', (value) => topUp({ xedathanePercentageToBeUsed: value })],
  ['HARVISTA', 'materials.0.quantity', (value) => hand(line('Harvista pail', value))],
])('%s refuses a %s that is zero, negative, absurd or no number', (type, field, input) => {
  for (const value of [0, '0,0', -1, 1e9, 1e30, 1e-9, 'abc', '1e3', '0x10', 'NaN', 'Infinity', '1 000', true]) {
    const { calculation, edited, errors } = dosed(type, 'BR', input(value));
    expect([value, calculation, edited, errors.map((error) => error.field)]).toEqual([value, null, null, [field]]);
  }
});

test('used materials need batch numbers, except the three exempt ones', () => {
  const numbers = ['11200613', '11200736', '98000039', '11200614'];
  const materials = numbers.map((number, id) => ({ ...confirmedMaterials[0], id, number }));
  const used = (some) =>
    checkUsedMaterials(
      some.map((material) => ({ material, quantity: '2' })),
      { code: 'IT' },
      { materials },
    );
  expect(used(numbers.slice(0, 3)).lines.map(({ basis }) => basis)).toEqual(times(3, 'manual'));
  expect(errorsOf(used(numbers))).toEqual({ 'materials.3.batchNumber': 'Each materials should have a batch number' });
});

describe('releasing', () => {
  const strict = { 'doses.strict': true };
  const mendsOf = (dose) =>
    doseReleaseErrors(dose, strict)
      .slice(1)
      .map(({ message }) => /"planner (.*)"/.exec(message)[1]);
  const own = { ...catalogue, materials: confirmedMaterials };

  test('the refusal names each weak value once, with its mend', () => {
    const dose = dosed('ECOFOG', 'FR', fog(times(2, of('PYR'))));
    expect(doseReleaseErrors(dose, strict)[0].message).toContain('rests on assumed and sample values');
    expect(mendsOf(dose)).toEqual([
      'assumptions confirm ecoFog.PYR',
      'assumptions confirm ecoFog',
      'materials confirm SAMPLE-26',
    ]);
    expect(doseReleaseErrors(dose, { 'doses.strict': false })).toEqual([]);
  });

  test.each([
    ['SMARTFRESH', 'IT', { formulation: 'PROTABS_PINK' }],
    ['ACTIMIST', 'US', west()],
    ['ACTIMIST', 'US', east()],
    ['ACTIMIST', 'CL', west({ region: null })],
    ['ACTIMIST', 'AU', west({ type: 'PYR', region: null })],
    ['DPA', 'IT', dpa('Gala')],
    ['ECOFOG', 'FR', fog([of('DPA')], { ecoFogRate: 'HIGH' })],
    ['XEDATHANE', 'FR', xeda()],
  ])('%s in %s: confirming all that is named lifts the refusal, and no less does', (type, country, input) => {
    const { unconfirmed } = dosed(type, country, input).calculation;
    const confirming = (values) => {
      const has = (kind, reference?) =>
        values.some((value) => value.kind === kind && (!reference || value.reference === reference));
      const basis = (...which) => (has(...which) ? 'catalogue' : 'sample');
      const confirmed = assumptionKeys
        .filter((key) => has('assumption', key))
        .map((key) => [key, assumptions[key].value]);
      const changed = {
        rates: catalogue.rates.map((rate) => ({ ...rate, basis: basis('rate') })),
        materials: catalogue.materials.map((material) => ({ ...material, basis: basis('material', material.number) })),
        varietyGroups: catalogue.varietyGroups.map((group) => ({ ...group, mlBasis: basis('varietyGroup') })),
        confirmed: Object.fromEntries(confirmed),
      };
      const dose = dosed(type, country, input, { catalogue: changed });
      return [dose.calculation.basis === 'catalogue', doseReleaseErrors(dose, strict).length === 0];
    };
    expect(confirming(unconfirmed)).toEqual([true, true]);
    for (const left of unconfirmed)
      expect(confirming(unconfirmed.filter((value) => value !== left))).toEqual([false, false]);
  });

  test('a product entered by hand takes the place of a weak calculation, but an accessory does not', () => {
    const withLine = (name) => dosed('ACTIMIST', 'US', { ...west(), ...hand(line(name)) }, { catalogue: own });
    expect(mendsOf(withLine('ActiMist FDL'))).toEqual([]);
    expect(mendsOf(withLine('heating block'))).toEqual(['assumptions confirm actimist.west']);
  });

  test('a sample material is weak even when it is entered by hand', () => {
    expect(mendsOf(dosed('HARVISTA', 'IT', hand(line('Harvista pail'))))).toEqual(['materials confirm SAMPLE-31']);
  });
});
