import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { holds } from '../support/properties.ts';
import { catalogue, confirmedMaterials, dosed, errorsOf, linesOf, stepsOf } from '../support/treatments.ts';

const bins = (...counts) => counts.map((numberBinsRoom) => ({ numberBinsRoom }));
const mist = (country, actimist, options?) => dosed('ACTIMIST', country, { actimist }, options);
const product = ({ calculation }) => Number(calculation.materials[0].quantityNeeded);

describe('ActiMist', () => {
  test('West: 1,000 + 800 bins × 0.002763 = 4.9734, with two heating blocks and a reusable one', () => {
    const result = mist('US', { type: 'FDL', region: 'WEST', binsSizes: bins(1000, 800) });
    expect(linesOf(result)).toEqual({ 'ActiMist FDL': '4.97', 'heating block': '2', 'reusable heating block': '1' });
    expect(result.calculation).toMatchObject({ basis: 'assumed', warnings: [] });
  });

  test('West: below 75% of 2,000 bins, the dose is 1,500 × 0.006447 = 9.6705, with a warning', () => {
    const west = (count) => mist('US', { type: 'ACADEMY', region: 'WEST', binsSizes: bins(count) });
    expect([linesOf(west(400))['ActiMist Academy'], product(west(1500))]).toEqual(['9.67', 9.67]);
    expect(west(1499).calculation.warnings).toEqual([expect.stringContaining('less than 75% full')]);
    expect(west(1500).calculation.warnings).toEqual([]);
    expect(west(2001).calculation.warnings).toEqual([expect.stringContaining("more than the room's capacity")]);
  });

  test("West: the order's capacity beats the room's, and a half rounds up: 15,000 × 0.002763 = 41.445", () => {
    const actimist = { type: 'FDL', region: 'WEST', binsSizes: bins(10) };
    expect(product(dosed('ACTIMIST', 'US', { actimist, roomCapacity: 20_000 }))).toBe(41.45);
  });

  const east = (country, bushelsPerBin, ...lines) =>
    mist(country, {
      type: 'PYR',
      region: 'EAST',
      binsSizes: lines.map(([numberBinsRoom, averageBushelWeight]) => ({
        numberBinsRoom,
        averageBushelWeight,
        bushelsPerBin,
      })),
    });

  test('East: (1,000 × 900 lb + 450 × 1,000 lb) ÷ 900 = 1,500 standard bins, × 0.006447 = 9.6705', () => {
    const result = east('US', 20, [1000, 408.233], [450, 'Apple Plastic']);
    expect(linesOf(result)).toEqual({
      'ActiMist PYR': '9.67',
      'heating block': '2',
      'propylene glycol': '0.5',
      'clear tubing': '20',
      'black tubing': '1',
    });
    expect(result.calculation.materials.map((line) => line.ceiledQuantity)).toEqual(['9.67', '2', '1', '20', '1']);
  });

  test('East: the weight is that of a whole bin, so bushels per bin multiply nothing', () => {
    expect([1, 25].map((bushels) => product(east('US', bushels, [1000, 408.233])))).toEqual([6.45, 6.45]);
  });

  test('East: 1,000 bins of 400 kg are 881,849.05 lb; ÷ 900 × 0.006447 = 6.31698', () => {
    expect(product(east('BR', 20, [1000, 400]))).toBe(6.32);
  });

  test.each(['CL', 'AR'])('%s: 1,234 bins × the dose a bin, and one heating block', (country) => {
    // × 0.005 = 6.17; × 0.0125 = 15.425.
    expect(linesOf(mist(country, { binsSizes: bins(1234) }))).toEqual({ ActiMist: '6.17', 'heating block': '1' });
    const own = { ...catalogue, confirmed: { 'actimist.clAr.FDL': '0.0125' } };
    expect(product(mist(country, { type: 'FDL', binsSizes: bins(1234) }, { catalogue: own }))).toBe(15.43);
  });

  test.each([
    [1500, '1512'], // 1,500 × 1.008
    [1499, '1611.99'], // (1,499 + 0.2 × 501) × 1.008 = 1,611.9936
    [1000, '1209.6'], // (1,000 + 0.2 × 1,000) × 1.008
  ])('AU: %i bins of 2,000 take %s', (count, amount) => {
    expect(linesOf(mist('AU', { type: 'PYR', binsSizes: bins(count) }))).toEqual({
      'ActiMist PYR for AU': amount,
      'heating block': '1',
    });
  });
});

describe('DPA', () => {
  const actimist = {
    binsSizes: [
      { numberBinsRoom: 700, dpaVariety: 'gala' },
      { numberBinsRoom: 333, dpaVariety: 'Greens' },
    ],
  };

  test('in litres: (700 × 45 + 333 × 66.5) mL = 53,644.5 mL', () => {
    const result = dosed('DPA', 'IT', { actimist });
    expect(stepsOf(result)).toEqual(['31500 mL', '22144.5 mL', '53.6445 L', '53.645 L']);
    expect(linesOf(result)).toEqual({ 'DPA in litres': '53.645' });
  });

  test('in gallons, as an add-on: (700 × 1.5 + 333 × 2.25) oz = 1,799.25 oz; ÷ 128 = 14.05664', () => {
    const result = dosed('SMARTFRESH', 'US', { formulation: 'SMARTTABS', actimist }, { isDpaFog: true });
    expect(linesOf(result)).toEqual({ 'SmartTab 1 g': '50', 'DPA in gallons': '14.057', 'SmartTab activator': '3' });
  });

  test("only the group's dose that is used counts towards the basis", () => {
    const own = { ...catalogue, materials: confirmedMaterials, confirmed: { dpa: null } };
    const basisIn = (country) => dosed('DPA', country, { actimist }, { catalogue: own }).calculation.basis;
    expect([basisIn('US'), basisIn('CA')]).toEqual(['catalogue', 'sample']);
  });
});

describe('EcoFog', () => {
  const line = (materialType, numberBinsRoom, averageBushelWeight, rate?) => ({
    materialType,
    numberBinsRoom,
    averageBushelWeight,
    rate,
  });

  test('FDL is dosed by 400 kg and the rest by 1,000 kg, and the lines of a product are summed before rounding', () => {
    const binsSizes = [
      line('FDL', 901, 350, 12.5), // 315,350 kg × 12.5 ÷ 400 = 9,854.6875 mL
      line('PYR', 901, 350, 33), // 315,350 kg × 33 ÷ 1,000 = 10,406.55 mL
      line('FDL', 3, 333), // 999 kg × the sample's 10 ÷ 400 = 24.975 mL
      line('TBZ', 100, 400), // 40,000 kg × the sample's 20 ÷ 1,000 = 800 mL
      {},
    ];
    const result = dosed('ECOFOG', 'CL', { ecoFog: { binsSizes } });
    expect(linesOf(result)).toEqual({ 'EcoFog FDL': '9.88', 'EcoFog PYR': '10.407', 'EcoFog TBZ': '0.8' });
    expect(result.formulation).toBe('ECOFOG');
  });

  test.each([
    ['LOW', 5],
    ['HIGH', 10],
  ])('200 t at the DPA rate %s, of 25 or 50 mL a ton, take %i L', (ecoFogRate, litres) => {
    const result = dosed('ECOFOG', 'FR', { ecoFog: { type: 'DPA', ecoFogRate, binsSizes: [line(null, 500, 400)] } });
    expect([product(result), result.level]).toEqual([litres, ecoFogRate]);
  });
});

describe('Xedathane', () => {
  const inTons = { room: { capacity: '300', capacityUnit: 'TONS' } };
  const xedathane = (xedathaneRate, xedathaneEstimatedTons, percent?) =>
    dosed(
      'XEDATHANE',
      'FR',
      {
        xedathaneRate,
        xedathaneEstimatedTons,
        xedathaneCapacityNotUsed: Boolean(percent),
        xedathanePercentageToBeUsed: percent,
      },
      inTons,
    );

  test('rate × tons, half up to 1 decimal', () => {
    // 0.05 × 181 = 9.05, and 0.35 × 3 = 1.05, which binary floating point makes 1.0499999999999998.
    expect([product(xedathane(0.05, 181)), product(xedathane('0,35', 3))]).toEqual([9.1, 1.1]);
  });

  test('180 t, and 25% of the other 120 t, are 210 t; × 0.06 = 12.6', () => {
    expect(stepsOf(xedathane(0.06, 180, 25))).toEqual(['210 t', '12.6 L', '12.6 L']);
  });

  test('more tons than the room holds are a warning, but cannot be topped up', () => {
    expect(xedathane(0.06, 301).calculation.warnings).toHaveLength(1);
    expect(errorsOf(xedathane(0.06, 301, 25))).toHaveProperty('xedathaneEstimatedTons');
  });

  test('a dose that rounds to nothing is refused', () => {
    expect(errorsOf(xedathane(0.01, 4))).toEqual({ xedathaneRate: expect.stringContaining('rounds to 0') });
  });

  test('a material that is counted in cans is refused, rather than dosed five times over', () => {
    const materials = catalogue.materials.map((each) => ({ ...each, contentSize: '5' }));
    const result = dosed(
      'XEDATHANE',
      'FR',
      { xedathaneRate: 1, xedathaneEstimatedTons: 9 },
      { catalogue: { ...catalogue, materials } },
    );
    expect([result.calculation, result.errors[0].message]).toEqual([null, expect.stringContaining('must be 1 L')]);
  });
});

// AU is left out: by its formula, a room just under 75% full takes more than one just over.
test('more fruit never gives less product', () => {
  const calculators = [
    (count) => mist('US', { type: 'FDL', region: 'WEST', binsSizes: bins(count) }),
    (count) =>
      mist('BR', {
        type: 'FDL',
        region: 'EAST',
        binsSizes: [{ numberBinsRoom: count, averageBushelWeight: 380, bushelsPerBin: 20 }],
      }),
    (count) => mist('CL', { binsSizes: bins(count) }),
    (count) => dosed('DPA', 'US', { actimist: { binsSizes: [{ numberBinsRoom: count, dpaVariety: 'Fuji' }] } }),
    (count) =>
      dosed('ECOFOG', 'FR', {
        ecoFog: { type: 'FDL', binsSizes: [{ numberBinsRoom: count, averageBushelWeight: 380 }] },
      }),
    (count) => dosed('XEDATHANE', 'FR', { xedathaneRate: 0.07, xedathaneEstimatedTons: count }),
  ];
  holds(
    fc.property(
      fc.constantFrom(...calculators),
      fc.integer({ min: 5, max: 5000 }),
      fc.nat(500),
      (dose, count, more) => {
        expect(product(dose(count + more))).toBeGreaterThanOrEqual(product(dose(count)));
      },
    ),
  );
});
