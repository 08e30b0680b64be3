import type { MaterialType } from './calculation.ts';
import type { Material, MaterialKey } from './catalogue.ts';

const countriesSplittingBlisters = ['ZA', 'KE', 'IT'];

const byType: Partial<Record<MaterialType, number>> = {
  ACTIMIST: 2,
  ACTIMIST_ACADEMY: 2,
  ACTIMIST_DPA: 3,
  ECOFOG: 3,
  XEDATHANE: 1,
};

/** How many decimals a quantity of this material may have. */
export function decimalsOf({ key, materialType, unit }: Material, countryCode: string | undefined): number {
  const is = (known: MaterialKey): boolean => key === known;
  if (is('blisterx10')) return countriesSplittingBlisters.includes(countryCode ?? '') ? 1 : 0;
  if (is('propyleneGlycol')) return 3;
  if (materialType === 'HARVISTA') return is('harvistaPail') || /^pails?$/i.test(unit) ? 1 : 0;
  return byType[materialType] ?? 0;
}
