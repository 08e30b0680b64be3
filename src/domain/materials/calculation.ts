/** Where a number comes from, weakest first. */
export const bases = ['assumed', 'sample', 'manual', 'catalogue', 'spec'] as const;
export type Basis = (typeof bases)[number];

export function weakest(among: Basis[]): Basis {
  return bases.find((basis) => among.includes(basis)) ?? 'spec';
}

/** Nobody has vouched for such a value, so it is marked wherever its result is shown. */
export function isUnconfirmed(basis: Basis): boolean {
  return basis === 'assumed' || basis === 'sample';
}

export function doseWarning(basis: Basis): string | undefined {
  return isUnconfirmed(basis) ? `The dose rests on ${basis} values. Do not treat fruit by it.` : undefined;
}

export const materialTypes = [
  'POUCH',
  'PROTABS',
  'TABS',
  'ACTIVATOR',
  'PROPACK',
  'OTHER',
  'ACTIMIST',
  'ACTIMIST_DPA',
  'ACTIMIST_ACADEMY',
  'ECOFOG',
  'HARVISTA',
  'XEDATHANE',
  'FUNGICIDES',
] as const;
export type MaterialType = (typeof materialTypes)[number];

/** SmartFresh, which comes in packs of so many grams. */
export const packTypes: MaterialType[] = ['POUCH', 'PROTABS', 'TABS'];

export const isGrams = (unit: string): boolean => /^(g|gr|grams?)$/i.test(unit);

/** Quantities are exact decimals, as text. */
export interface MaterialLine {
  id: number;
  number: string;
  name: string;
  materialType: MaterialType;
  contentSize: string;
  unit: string;
  quantityNeeded: string;
  ceiledQuantity: string;
  /** The content size times the quantity needed, in `unit`. */
  totalContent: string;
  batchNumber: string | null;
  basis: Basis;
}

const afterTheProduct: MaterialType[] = ['ACTIVATOR', 'PROPACK', 'OTHER'];

export function isProduct({ materialType }: { materialType: MaterialType }): boolean {
  return !afterTheProduct.includes(materialType);
}

type Quantity = Pick<MaterialLine, 'materialType' | 'unit'> & Record<'contentSize' | 'ceiledQuantity', string | number>;

/** Packs, pails and kits are counted; a product that is measured out has a unit. */
export function measuredIn({ materialType, contentSize, unit }: Quantity): string | undefined {
  const isCounted = packTypes.includes(materialType) || /^(unit|pack|kit|pail|pouch)(e?s)?$/i.test(unit);
  return Number(contentSize) === 1 && !isCounted ? unit : undefined;
}

/** What a quantity of a material counts: two kits of 25 kg are 2 units, and not 2 kg. */
export function unitOfQuantity({ contentSize, unit }: Pick<MaterialLine, 'contentSize' | 'unit'>): string {
  return Number(contentSize) === 1 ? unit : 'units';
}

export function quantityText(line: Quantity): string {
  return `${line.ceiledQuantity} ${measuredIn(line) ?? '×'}`;
}

/** A line as the history and the exports write it. */
export function lineText(line: Quantity & { name: string }): string {
  return `${quantityText(line)} ${line.name}`;
}

export function inMaterialOrder(lines: MaterialLine[]): MaterialLine[] {
  const rank = ({ materialType }: MaterialLine): number => afterTheProduct.indexOf(materialType);
  return lines.toSorted((a, b) => rank(a) - rank(b));
}

/** One line of arithmetic that can be checked on paper. */
export interface Step {
  label: string;
  formula: string;
  value: string;
  unit: string;
  basis: Basis;
}

export function stepText({ label, formula, value, unit, basis }: Omit<Step, 'value'> & { value: number }): string {
  return `${label}: ${formula} = ${value} ${value === 1 && unit === 'units' ? 'unit' : unit} [${basis}]`;
}

export const unconfirmedKinds = ['assumption', 'rate', 'material', 'varietyGroup'] as const;

/** A value that a calculation used and nobody has vouched for. */
export interface Unconfirmed {
  kind: (typeof unconfirmedKinds)[number];
  /** What a command knows it by. */
  reference: string;
  name: string;
  basis: Basis;
}

/** Saved with its order, so that a later change of the catalogue does not rewrite it. */
export interface Calculation {
  basis: Basis;
  materials: MaterialLine[];
  steps: Step[];
  warnings: string[];
  unconfirmed: Unconfirmed[];
}
