import { regions } from '../master-data/regions.ts';
import { kgPerLb, standardPounds } from './bins.ts';
import { unitOfQuantity, weakest } from './calculation.ts';
import type { MaterialKey } from './catalogue.ts';
import { Exact } from './exact.ts';
import { capacityOf, type Treatment } from './treatment-fields.ts';
import { type Figure, materialLine, type Worksheet, written } from './worksheet.ts';

const products = { FDL: 'actimistFdl', PYR: 'actimistPyr', ACADEMY: 'actimistAcademy', ACTIMIST: 'actimist' } as const;
type Product = keyof typeof products;

type Method = 'EAST' | 'WEST' | 'CL_AR' | 'AU';
const methodOfCountry: Partial<Record<string, Method>> = { CL: 'CL_AR', AR: 'CL_AR', AU: 'AU' };

/** The method that a country fixes. Elsewhere the order says EAST or WEST. */
export function fixedMethod({ country }: Treatment): Method | undefined {
  return methodOfCountry[country.code];
}

export function methodOf(treatment: Treatment): Method | undefined {
  return fixedMethod(treatment) ?? treatment.values.actimist?.region ?? undefined;
}

export function productsOnOffer(treatment: Treatment): Product[] {
  if (fixedMethod(treatment) === 'CL_AR') return ['ACTIMIST', 'FDL', 'PYR'];
  if (treatment.country.region === regions.APC) return ['PYR'];
  return treatment.country.region === regions.NAR ? ['FDL', 'PYR', 'ACADEMY'] : ['FDL', 'PYR'];
}

const fillThreshold = '0.75';
const rateOf = (product: Product): string => (product === 'FDL' ? '0.002763' : '0.006447');

const accessories: Record<Method, Partial<Record<MaterialKey, string>>> = {
  EAST: { heatingBlock: '2', propyleneGlycol: '0.5', clearTubing: '20', blackTubing: '1' },
  WEST: { heatingBlock: '2', reusableHeatingBlock: '1' },
  CL_AR: { heatingBlock: '1' },
  AU: { heatingBlock: '1' },
};

interface Load {
  product: Product;
  unit: string;
  lines: { count: number; kg: string }[];
  bins: Exact;
  capacity: Exact;
}

const methods: Record<Method, (sheet: Worksheet, load: Load) => Figure> = {
  WEST(sheet, { product, unit, bins, capacity }) {
    const basis = sheet.basisOf('actimist.west');
    const floor = capacity.times(fillThreshold);
    const dosed = Exact.max(bins, floor);
    sheet.step('Fill threshold', `${fillThreshold} × ${capacity} bins of capacity`, floor, 'bins', 'spec');
    sheet.step('Bins to dose (actimist.west)', `the larger of ${bins} and ${floor}`, dosed, 'bins', basis);
    if (bins.lt(floor))
      sheet.warnings.push(
        `The room is less than 75% full, so the dose is for ${floor} bins, not for the ${bins} in it.`,
      );
    return sheet.step(
      'Product needed',
      `${dosed} bins × ${rateOf(product)} for ${product}`,
      dosed.times(rateOf(product)),
      unit,
      basis,
    );
  },

  EAST(sheet, { product, unit, lines }) {
    const formulaBasis = sheet.basisOf('actimist.east');
    const weights = lines.map(({ count, kg }, index) => {
      const lb = standardPounds(kg);
      const formula = lb ? `${count} bins × ${lb} lb (${kg} kg)` : `${count} bins × ${kg} kg ÷ ${kgPerLb}`;
      const pounds = lb ? new Exact(lb).times(count) : new Exact(kg).times(count).div(kgPerLb);
      return sheet.step(`Fruit of line ${index + 1}, by whole bins`, formula, pounds, 'lb', formulaBasis).value;
    });
    const fruit = Exact.sum(...weights);
    if (lines.length > 1) sheet.step('Fruit', weights.map(written).join(' + '), fruit, 'lb', formulaBasis);
    const bin = sheet.assumed('actimist.east.standardBin');
    const formula = `${written(fruit)} lb × ${rateOf(product)} for ${product} ÷ ${bin.value} lb`;
    const amount = fruit.times(rateOf(product)).div(bin.value);
    return sheet.step('Product needed (actimist.east)', formula, amount, unit, weakest([formulaBasis, bin.basis]));
  },

  CL_AR(sheet, { product, unit, bins }) {
    const dose = sheet.assumed(
      product === 'FDL' || product === 'PYR' ? `actimist.clAr.${product}` : 'actimist.clAr.ACTIMIST',
    );
    const basis = weakest([sheet.basisOf('actimist.clAr'), dose.basis]);
    return sheet.step(
      'Product needed (actimist.clAr)',
      `${bins} bins × ${dose.value}`,
      bins.times(dose.value),
      unit,
      basis,
    );
  },

  AU(sheet, { unit, bins, capacity }) {
    const basis = sheet.basisOf('actimist.au');
    const threshold = capacity.times(fillThreshold);
    sheet.step('Fill threshold', `${fillThreshold} × ${capacity} bins of capacity`, threshold, 'bins', 'spec');
    const isLow = bins.lt(threshold);
    const dosed = isLow ? bins.plus(capacity.minus(bins).times('0.2')) : bins;
    const formula = isLow ? `${bins} + 20% × (${capacity} − ${bins})` : `${bins}, which is not below ${threshold}`;
    sheet.step('Bins to dose (actimist.au)', formula, dosed, 'bins', basis);
    if (isLow)
      sheet.warnings.push(
        `The room is less than 75% full, so the dose is for ${dosed} bins, not for the ${bins} in it.`,
      );
    return sheet.step('Product needed', `${dosed} bins × 1.008`, dosed.times('1.008'), unit, basis);
  },
};

/** For a treatment that its form has passed. */
export function actimist(sheet: Worksheet, treatment: Treatment): void {
  const { type, binsSizes } = treatment.values.actimist ?? {};
  const product = type ?? 'ACTIMIST';
  const method = methodOf(treatment);
  // The factor of AU is 156 times the rate elsewhere, so it cannot be counting the same unit of the same material.
  const material = sheet.bulk(method === 'AU' ? 'actimistAu' : products[product], 'actimist.type');
  if (!method || !material) return;

  const lines = (binsSizes ?? []).map((line) => ({
    count: line.numberBinsRoom ?? 0,
    kg: line.averageBushelWeight ?? '0',
  }));
  const counts = lines.map(({ count }) => count);
  const bins = Exact.sum(...counts);
  if (lines.length > 1) sheet.step('Bins', counts.join(' + '), bins, 'bins', 'spec');
  const room = capacityOf(treatment);
  const capacity = new Exact(room?.amount ?? 0);
  if (room && !room.inTons && bins.gt(capacity))
    sheet.warnings.push(`${bins} bins are more than the room's capacity of ${capacity}. Check both.`);
  sheet.dose(
    material,
    methods[method](sheet, { product, unit: material.unit, lines, bins, capacity }),
    2,
    'actimist.binsSizes',
  );

  for (const [key, fixed] of Object.entries(accessories[method])) {
    const accessory = sheet.material(key as MaterialKey, 'actimist');
    if (!accessory) continue;
    const { value } = sheet.step(
      accessory.name,
      `fixed for ${method.replace('_', ' and ')}`,
      new Exact(fixed),
      unitOfQuantity(accessory),
      'spec',
    );
    sheet.lines.push(materialLine(accessory, value, value.ceil(), sheet.usesMaterial(accessory)));
  }
}
