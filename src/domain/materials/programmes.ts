import type { OrderType } from '../orders/types.ts';
import type { MaterialType } from './calculation.ts';
import type { Formulation } from './formulations.ts';
import type { Treatment } from './treatment-fields.ts';

export type Calculator = 'smartFresh' | 'actimist' | 'dpa' | 'ecoFog' | 'xedathane';

interface Programme {
  calculator?: Calculator;
  /** The one that the type implies. */
  formulation?: Formulation;
  /** What is only ever entered by hand. */
  byHand?: MaterialType;
  needsBatches?: true;
  /** The only ones that it treats. */
  crops?: string[];
}

const pomes = ['APPLE', 'PEAR'];

export const programmes: Record<OrderType, Programme> = {
  SMARTFRESH: { calculator: 'smartFresh' },
  SMARTFRESH_SELF_APPLICATION: { calculator: 'smartFresh', needsBatches: true },
  FRESHSTART: { calculator: 'smartFresh' },
  ADVANSTORE: {},
  STRELLA: {},
  HARVISTA: { byHand: 'HARVISTA' },
  HARVISTA_SELF_APPLICATION: { byHand: 'HARVISTA', needsBatches: true },
  HARVISTA_MAINTENANCE_SERVICE: { byHand: 'HARVISTA' },
  FUNGICIDES_SELF_APPLICATION: { byHand: 'FUNGICIDES', needsBatches: true },
  XEDATHANE: { calculator: 'xedathane', formulation: 'XEDATHANE', crops: pomes },
  ECOFOG: { calculator: 'ecoFog', formulation: 'ECOFOG', crops: pomes },
  ACTIMIST: { calculator: 'actimist' },
  DPA: { calculator: 'dpa' },
};

const materialsOf: Record<Calculator, MaterialType[]> = {
  smartFresh: ['POUCH', 'PROTABS', 'TABS', 'ACTIVATOR', 'PROPACK'],
  actimist: ['ACTIMIST', 'ACTIMIST_ACADEMY'],
  dpa: ['ACTIMIST_DPA'],
  ecoFog: ['ECOFOG'],
  xedathane: ['XEDATHANE'],
};

type Ordered = Pick<Treatment, 'type' | 'isActiMist' | 'isDpaFog'>;

/** The type's own calculator, then those of its add-ons. */
export function calculatorsOf({ type, isActiMist, isDpaFog }: Ordered): Calculator[] {
  const all = [programmes[type].calculator, isActiMist && ('actimist' as const), isDpaFog && ('dpa' as const)];
  return [...new Set(all.flatMap((calculator) => calculator || []))];
}

export function materialTypesOf(treatment: Ordered): MaterialType[] {
  const { byHand } = programmes[treatment.type];
  return [...calculatorsOf(treatment).flatMap((each) => materialsOf[each]), ...(byHand ? [byHand] : []), 'OTHER'];
}
