import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stepText } from '../../src/domain/materials/calculation.ts';
import { Exact } from '../../src/domain/materials/exact.ts';
import { packMix } from '../../src/domain/materials/pack-mix.ts';
import { holds } from '../support/properties.ts';
import { catalogue, confirmedMaterials, dosed, errorsOf, linesOf, stepsOf } from '../support/treatments.ts';

const withRate = (formulation, gramsPerM3, changes = {}) => ({
  ...catalogue,
  rates: [{ formulation, level: 'HIGH', gramsPerM3, basis: 'sample' }],
  ...changes,
});
const treat = (volume, unit, formulation, gramsPerM3, { country = 'DE', ...changes } = {}) =>
  dosed(
    'SMARTFRESH',
    country,
    { formulation },
    { room: { volume, unit }, catalogue: withRate(formulation, gramsPerM3, changes) },
  );
const gramsOf = ({ calculation }) =>
  Exact.sum(
    ...calculation.materials
      .filter(({ unit }) => unit === 'g')
      .map((line) => new Exact(line.contentSize).times(line.ceiledQuantity)),
  );

describe('the calculator', () => {
  test('1,250.5 m³ at 0.07 g/m³ need 87.535 g, and 75 + 10 + 3 = 88 g of pouches cover them', () => {
    const result = treat('1250.5', 'M3', 'POUCHES', '0.07');
    expect(stepsOf(result)).toEqual(['87.535 g', '88 g']);
    expect(linesOf(result)).toEqual({ 'pouch 25 g': '3', 'pouch 10 g': '1', 'pouch 1.5 g': '2' });
    expect(result.calculation.materials.map(({ totalContent }) => totalContent)).toEqual(['75', '10', '3']);
    expect(result.calculation.warnings).toEqual([]);
  });

  test('a need that packs meet exactly gets no extra pack', () => {
    // In binary floating point, 100 × 0.07 is 7.000000000000001.
    expect(linesOf(treat('100', 'M3', 'SMARTTABS', '0.07'))).toEqual({
      'SmartTab 1 g': '7',
      'SmartTab activator': '1',
    });
  });

  test('cubic feet are converted without rounding', () => {
    // 70,000 × 0.3048³ = 1,982.17926144; × 0.05 = 99.108963072; 100 tabs; ÷ 20 = 5.
    expect(stepsOf(treat('70000', 'FT3', 'SMARTTABS', '0.05'))).toEqual([
      '1982.17926144 m³',
      '99.108963072 g',
      '100 g',
      '5 units',
    ]);
  });

  test('activators, then ProPacks, are rounded up from the number of tabs', () => {
    // 1,270 × 0.05 = 63.5 g; ÷ 1.25 = 50.8, so 51; ÷ 25 = 2.04; ÷ 50 = 1.02.
    expect(Object.entries(linesOf(treat('1270', 'M3', 'PROTABS_YELLOW', '0.05')))).toEqual([
      ['yellow ProTab 1.25 g', '51'],
      ['yellow ProTab activator', '3'],
      ['yellow ProPack', '2'],
    ]);
  });

  test.each([
    ['ZA', '2.2'],
    ['KE', '2.2'],
    ['IT', '2.2'],
    ['FR', '3'],
  ])('in %s, 22 pink tabs take %s blisters of ten', (country, blisters) => {
    const lines = linesOf(treat('1250.5', 'M3', 'PROTABS_PINK', '0.07', { country }));
    expect(lines).toEqual({ 'pink ProTab 4 g': '22', 'pink ProTab activator': blisters, 'pink ProPack': '1' });
  });

  test('a room far smaller than the smallest pack is warned of', () => {
    // 10 × 0.05 = 0.5 g, against a pouch of 1.5 g.
    expect(treat('10', 'M3', 'POUCHES', '0.05').calculation.warnings).toEqual([expect.stringContaining('200% more')]);
  });

  test('a result is as weak as its weakest step', () => {
    const basisOf = (basis, materials) =>
      treat('900', 'FT3', 'POUCHES', '0.07', {
        materials,
        rates: [{ formulation: 'POUCHES', level: 'HIGH', gramsPerM3: '0.07', basis }],
      }).calculation.basis;
    expect(basisOf('catalogue', confirmedMaterials)).toBe('catalogue');
    expect(basisOf('catalogue', catalogue.materials)).toBe('sample');
    expect(basisOf('assumed', confirmedMaterials)).toBe('assumed');
  });

  test("sample packs are not mixed with a company's own", () => {
    const own = { ...confirmedMaterials[0], id: 99, name: 'own', contentSize: '6' };
    // 1,000 × 0.07 = 70 g; ÷ 6 = 11.7.
    expect(linesOf(treat('1000', 'M3', 'POUCHES', '0.07', { materials: [...catalogue.materials, own] }))).toEqual({
      own: '12',
    });
  });

  test.each([
    [[], 'No materials recommended found'],
    [[{ ...confirmedMaterials[0], unit: 'kg' }], 'must be in g'],
    [[{ ...confirmedMaterials[0], contentSize: '0' }], 'must be above 0'],
  ])('a catalogue without usable packs gives no dose', (materials, message) => {
    const result = treat('900', 'M3', 'POUCHES', '0.07', { materials });
    expect([result.calculation, errorsOf(result)]).toEqual([null, { formulation: expect.stringContaining(message) }]);
  });

  const formulation = fc.constantFrom('POUCHES', 'SMARTTABS', 'PROTABS_YELLOW', 'PROTABS_PINK');
  const hundredths = fc.integer({ min: 1, max: 1e8 });

  test('more volume never gives less product, and never less than the need', () => {
    holds(
      fc.property(formulation, hundredths, fc.integer({ min: 0, max: 5000 }), (formulation, volume, more) => {
        const grams = (each) => gramsOf(treat(String(each / 100), 'M3', formulation, '0.07'));
        expect(
          grams(volume)
            .times(10_000)
            .gte(volume * 7),
        ).toBe(true);
        expect(grams(volume + more).gte(grams(volume))).toBe(true);
      }),
    );
  });

  test('a room gets the same packs in m³ as in ft³', () => {
    holds(
      fc.property(formulation, hundredths, (formulation, volume) => {
        const m3 = new Exact('0.3048').pow(3).times(volume).div(100).toFixed();
        expect(linesOf(treat(String(volume / 100), 'FT3', formulation, '0.05'))).toEqual(
          linesOf(treat(m3, 'M3', formulation, '0.05')),
        );
      }),
    );
  });
});

describe('the pack mix', () => {
  /** In whole hundredths of a gram. */
  const mixOf = (need, sizes) => {
    const counts = packMix(
      new Exact(need).div(100),
      sizes.map((size) => new Exact(size).div(100)),
    );
    return [counts.reduce((sum, count, index) => sum + count * sizes[index], 0), counts.reduce((a, b) => a + b)];
  };

  function everyMix(need, [size, ...others]) {
    const most = Math.max(0, Math.ceil(need / size));
    if (others.length === 0) return [[most * size, most]];
    return Array.from({ length: most + 1 }).flatMap((_, count) =>
      everyMix(need - count * size, others).map(([total, packs]) => [total + count * size, packs + count]),
    );
  }

  const sizes = fc.array(
    fc.integer({ min: 2, max: 14 }).map((quarters) => quarters * 25),
    { minLength: 1, maxLength: 3 },
  );

  test('has the least excess, then the fewest packs, of all mixes', () => {
    holds(
      fc.property(fc.integer({ min: 1, max: 5000 }), sizes, (need, sizes) => {
        const [best] = everyMix(need, sizes).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
        expect(mixOf(need, sizes)).toEqual(best);
      }),
    );
  });

  test('is the best for sizes with no common step too', () => {
    const odd = fc.array(fc.integer({ min: 20, max: 130 }), { minLength: 2, maxLength: 4 });
    holds(
      fc.property(fc.integer({ min: 1, max: 900 }), odd, (need, sizes) => {
        const [best] = everyMix(need, sizes).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
        expect(mixOf(need, sizes)).toEqual(best);
      }),
      { numRuns: 1000 },
    );
    expect(mixOf(7_000_000, [3413, 1757, 731, 58])[0]).toBe(7_000_000);
  });

  test('is never below the need, nor a whole pack above it, however large the room', () => {
    holds(
      fc.property(fc.integer({ min: 1, max: 2e9 }), sizes, (need, sizes) => {
        const [total] = mixOf(need, sizes);
        expect(total).toBeGreaterThanOrEqual(need);
        expect(total).toBeLessThan(need + Math.min(...sizes));
      }),
    );
  });
});

test('a step that gives one unit says so in the singular', () => {
  const step = { label: 'Activator', formula: '8 packs ÷ 20, rounded up', unit: 'units', basis: 'sample' } as const;
  expect(stepText({ ...step, value: 1 })).toBe('Activator: 8 packs ÷ 20, rounded up = 1 unit [sample]');
  expect(stepText({ ...step, value: 2 })).toContain('= 2 units');
});
