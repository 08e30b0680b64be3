import type { FieldError } from '../errors.ts';
import { anyOf } from '../text.ts';
import type { AssumptionKey } from './assumptions.ts';
import type { Basis, MaterialType } from './calculation.ts';
import { type Formulation, type Level, levels } from './formulations.ts';

/** How the calculators find their materials, whatever a company numbers and names them. */
export const materialKeys = [
  'blisterx10',
  'actimist',
  'actimistFdl',
  'actimistPyr',
  'actimistAcademy',
  'actimistAu',
  'heatingBlock',
  'reusableHeatingBlock',
  'propyleneGlycol',
  'clearTubing',
  'blackTubing',
  'dpaGallons',
  'dpaLitres',
  'ecoFogFdl',
  'ecoFogPyr',
  'ecoFogDpa',
  'ecoFogEth',
  'ecoFogTbz',
  'xedathane',
  'harvistaPail',
] as const;
export type MaterialKey = (typeof materialKeys)[number];

export interface Material {
  id: number;
  /** One of `materialKeys`. */
  key: string | null;
  number: string;
  name: string;
  materialType: MaterialType;
  formulation: Formulation | null;
  /** For a pack, the product in it. For an activator or a ProPack, the number of packs that one serves. */
  contentSize: string;
  unit: string;
  basis: Basis;
}

/** How much product a crop takes in a country. */
export interface UseRate {
  /** Of the rate item. */
  id?: number;
  name?: string;
  formulation: Formulation;
  /** SmartTabs have one rate and so no level. */
  level: Level | null;
  gramsPerM3: string;
  basis: Basis;
}

/** The DPA that one bin of these varieties takes. */
export interface VarietyGroup {
  id?: number;
  name: string;
  varieties: string[];
  oz: string | null;
  ozBasis: Basis;
  ml: string | null;
  mlBasis: Basis;
}

/** What a calculator needs: the rates of one crop in one country, and the materials on offer. */
export interface Catalogue {
  rates: UseRate[];
  materials: Material[];
  varietyGroups: VarietyGroup[];
  /** The assumptions that an admin has vouched for, each with its value. A formula has none. */
  confirmed: Partial<Record<AssumptionKey, string | null>>;
}

/** The rate that an order asks for. A formulation's only level is chosen by itself. */
export function chooseRate(
  rates: UseRate[],
  { formulation, level, place }: { formulation: Formulation; level: Level | null; place: string },
): UseRate | FieldError {
  if (rates.length === 0) return { field: 'crop', message: `There is no use rate for ${place}.` };
  const offered = rates.filter((rate) => rate.formulation === formulation);
  const [first] = offered;
  if (!first) {
    const others = anyOf([...new Set(rates.map((rate) => rate.formulation))]);
    return { field: 'formulation', message: `${formulation} is not offered for ${place}. Use ${others}.` };
  }
  if (!level && offered.length === 1) return first;
  const choices = anyOf(levels.filter((each) => offered.some((rate) => rate.level === each)));
  if (!level) return { field: 'rate', message: `Rate must be selected: ${choices}` };
  const mend = choices ? `Use ${choices}.` : 'It has one rate, so leave the rate out.';
  return (
    offered.find((rate) => rate.level === level) ?? {
      field: 'rate',
      message: `${formulation} has no ${level} rate for ${place}. ${mend}`,
    }
  );
}
