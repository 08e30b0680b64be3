import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Exact } from '../../src/domain/materials/exact.ts';
import { packMix } from '../../src/domain/materials/pack-mix.ts';
import { sampleMaterials } from '../../src/domain/materials/sample-catalogue.ts';
import { calculateSmartFresh } from '../../src/domain/materials/smartfresh.ts';
import { holds } from '../support/properties.ts';

const calculate = (volume, unit, formulation, gramsPerM3, { basis = 'sample', materials = sampleMaterials } = {}) =>
  calculateSmartFresh({ volume, unit }, { formulation, level: 'HIGH', gramsPerM3, basis }, materials);
const linesOf = ({ materials }) =>
  materials.map((line) => `${line.ceiledQuantity} × ${line.materialType} ${line.contentSize}`);

describe('the calculator', () => {
  test('1,250.5 m³ at 0.07 g/m³ need 87.535 g, and 88 g of pouches cover them', () => {
    const result = calculate('1250.5', 'M3', 'POUCHES', '0.07');
    expect(result.steps.map(({ value }) => value)).toEqual(['87.535', '88']);
    expect(linesOf(result)).toEqual(['3 × POUCH 25', '1 × POUCH 10', '2 × POUCH 1.5']);
  });

  test('a need that packs meet exactly gets no extra pack', () => {
    // In binary floating point, 100 × 0.07 is 7.000000000000001.
    expect(linesOf(calculate('100', 'M3', 'SMARTTABS', '0.07'))).toEqual(['7 × TABS 1', '1 × ACTIVATOR 20']);
  });

  test('cubic feet are converted without rounding', () => {
    const { steps } = calculate('70000', 'FT3', 'SMARTTABS', '0.05');
    expect(steps.map(({ value }) => value)).toEqual(['1982.17926144', '99.108963072', '100', '5']);
  });

  test('activators and ProPacks are rounded up from the number of tabs', () => {
    expect(linesOf(calculate('1270', 'M3', 'PROTABS_YELLOW', '0.05'))).toEqual([
      '51 × PROTABS 1.25',
      '3 × ACTIVATOR 25',
      '2 × PROPACK 50',
    ]);
  });

  test('a result is as weak as its weakest step', () => {
    const confirmed = sampleMaterials.map((material) => ({ ...material, basis: 'catalogue' }));
    const basisOf = (options) => calculate('900', 'FT3', 'POUCHES', '0.07', options).basis;
    expect(basisOf({ basis: 'catalogue', materials: confirmed })).toBe('catalogue');
    expect(basisOf({ basis: 'catalogue' })).toBe('sample');
    expect(basisOf({ basis: 'assumed', materials: confirmed })).toBe('assumed');
  });

  test('a catalogue without the packs gives no dose', () => {
    expect(calculate('900', 'M3', 'POUCHES', '0.07', { materials: [] }).message).toContain(
      'No materials recommended found',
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
