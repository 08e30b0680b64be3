import type { Basis } from './calculation.ts';
import type { Catalogue } from './catalogue.ts';
import { quantity } from './quantity.ts';

interface Assumption {
  description: string;
  /** A formula has no value. */
  value: string | null;
  unit: string | null;
  basis: Basis;
}

const formula = (description: string): Assumption => ({ description, value: null, unit: null, basis: 'assumed' });
const sample = (description: string, value: string, unit: string): Assumption => ({
  description,
  value,
  unit,
  basis: 'sample',
});

/** What the spec leaves open, as planner ships it. The sample doses are invented. */
export const assumptions = {
  'actimist.west': formula('rate × the larger of the bins and 75% of the capacity'),
  'actimist.east': formula("rate × the fruit's weight in lb ÷ the standard bin"),
  'actimist.east.standardBin': {
    description: 'The bin that the rate is for',
    value: '900',
    unit: 'lb',
    basis: 'assumed',
  },
  'actimist.clAr': formula('bins × the dose a bin, in CL and AR'),
  'actimist.clAr.ACTIMIST': sample('Dose of ActiMist', '0.005', 'a bin'),
  'actimist.clAr.FDL': sample('Dose of ActiMist FDL', '0.003', 'a bin'),
  'actimist.clAr.PYR': sample('Dose of ActiMist PYR', '0.006', 'a bin'),
  'actimist.au': formula('1.008 × bins, which below 75% fill gain 20% of the empty capacity'),
  dpa: formula("Σ(bins × the variety group's OZ) ÷ 128 gal in the US; Σ(bins × its ML) ÷ 1000 L elsewhere"),
  ecoFog: formula('Σ(bins × kg × dose ÷ 400 for FDL, else 1000) ÷ 1000 L'),
  'ecoFog.FDL': sample('Dose of FDL where a line gives none', '10', 'mL/400kg'),
  'ecoFog.PYR': sample('Dose of PYR where a line gives none', '40', 'mL/1000kg'),
  'ecoFog.ETH': sample('Dose of ETH where a line gives none', '30', 'mL/1000kg'),
  'ecoFog.TBZ': sample('Dose of TBZ where a line gives none', '20', 'mL/1000kg'),
  'ecoFog.DPA.LOW': sample('Dose of DPA at the rate LOW', '25', 'mL/1000kg'),
  'ecoFog.DPA.HIGH': sample('Dose of DPA at the rate HIGH', '50', 'mL/1000kg'),
} satisfies Record<string, Assumption>;
export type AssumptionKey = keyof typeof assumptions;
export const assumptionKeys = Object.keys(assumptions) as AssumptionKey[];

export const assumedValueField = quantity({ label: 'Value', required: true, places: 6, max: 10_000 });

/** An assumption as it stands in a workspace. */
export function assumption(key: AssumptionKey, { confirmed }: Pick<Catalogue, 'confirmed'>): Assumption {
  const shipped: Assumption = assumptions[key];
  return key in confirmed ? { ...shipped, value: confirmed[key] ?? shipped.value, basis: 'catalogue' } : shipped;
}
