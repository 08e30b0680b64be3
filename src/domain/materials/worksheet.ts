import type { FieldError } from '../errors.ts';
import { counted } from '../text.ts';
import { type AssumptionKey, assumption } from './assumptions.ts';
import {
  type Basis,
  type Calculation,
  inMaterialOrder,
  isUnconfirmed,
  type MaterialLine,
  type Step,
  type Unconfirmed,
  weakest,
} from './calculation.ts';
import type { Catalogue, Material, MaterialKey } from './catalogue.ts';
import { Exact } from './exact.ts';

/** A number that knows where it came from. */
export interface Figure {
  value: Exact;
  basis: Basis;
}

/** A division may not end. Its digits are cut in the written step only, never in what is calculated from it. */
export function written(value: Exact): string {
  return (value.decimalPlaces() > 20 ? value.toDecimalPlaces(10) : value).toFixed();
}

export function materialLine(material: Material, needed: Exact, issued: Exact, basis: Basis): MaterialLine {
  const { id, number, name, materialType, contentSize, unit } = material;
  const total = needed.times(contentSize).toDecimalPlaces(Math.max(2, needed.decimalPlaces()), Exact.ROUND_HALF_UP);
  const quantities = {
    quantityNeeded: needed.toFixed(),
    ceiledQuantity: issued.toFixed(),
    totalContent: total.toFixed(),
  };
  return { id, number, name, materialType, contentSize, unit, ...quantities, batchNumber: null, basis };
}

const unitSpellings = { L: /^(l|lt|lit(re|er)s?)$/i, gal: /^gal(lons?)?$/i };

/** Collects the steps and materials of one order's calculators. Anything refused leaves it without a result. */
export class Worksheet {
  readonly errors: FieldError[] = [];
  readonly warnings: string[] = [];
  readonly lines: MaterialLine[] = [];
  private readonly steps: Step[] = [];
  private readonly unconfirmed = new Map<string, Unconfirmed>();

  constructor(readonly catalogue: Pick<Catalogue, 'materials' | 'confirmed'>) {}

  step(label: string, formula: string, value: Exact, unit: string, basis: Basis): Figure {
    this.steps.push({ label, formula, value: written(value), unit, basis });
    return { value, basis };
  }

  refuse(field: string, message: string): undefined {
    this.errors.push({ field, message });
  }

  /** Notes what the result rests on, and answers its basis. */
  uses(value: Unconfirmed): Basis {
    if (isUnconfirmed(value.basis)) this.unconfirmed.set(`${value.kind} ${value.reference}`, value);
    return value.basis;
  }

  usesMaterial({ number, name, basis }: Material): Basis {
    return this.uses({ kind: 'material', reference: number, name, basis });
  }

  basisOf(key: AssumptionKey): Basis {
    return this.uses({ kind: 'assumption', reference: key, name: key, basis: assumption(key, this.catalogue).basis });
  }

  /** Writes down a named value, so that its reader knows what to confirm. */
  assumed(key: AssumptionKey): Figure {
    const { description, value, unit } = assumption(key, this.catalogue);
    return this.step(description, `the value ${key}`, new Exact(value ?? Number.NaN), unit ?? '', this.basisOf(key));
  }

  material(key: MaterialKey, field: string): Material | undefined {
    const found = this.catalogue.materials.filter((material) => material.key === key);
    if (found.length === 1) return found[0];
    const count = found.length === 0 ? 'no enabled material' : 'several materials';
    return this.refuse(field, `No materials recommended found: the catalogue has ${count} with the key ${key}.`);
  }

  /** A product that is measured out. Counted in cans of five, the same number would be five doses. */
  bulk(key: MaterialKey, field: string, unit?: keyof typeof unitSpellings): Material | undefined {
    const material = this.material(key, field);
    if (!material) return undefined;
    if (new Exact(material.contentSize).eq(1) && (!unit || unitSpellings[unit].test(material.unit))) return material;
    const { name, contentSize, unit: own } = material;
    return this.refuse(
      field,
      `${name} is measured out, so its content size must be 1 ${unit ?? own}, not ${contentSize} ${own}. Edit the material.`,
    );
  }

  /** Rounds a product's amount, once, and lists it. */
  dose(material: Material, amount: Figure, places: number, field: string): void {
    const rounded = amount.value.toDecimalPlaces(places, Exact.ROUND_HALF_UP);
    const basis = weakest([amount.basis, this.usesMaterial(material)]);
    const formula = `${written(amount.value)}, rounded half up to ${counted(places, 'decimal')}`;
    this.step(material.name, formula, rounded, material.unit, basis);
    if (rounded.gt(0)) this.lines.push(materialLine(material, rounded, rounded, basis));
    else
      this.refuse(
        field,
        `The dose of ${material.name}, ${written(amount.value)} ${material.unit}, rounds to 0. Check the quantities.`,
      );
  }

  result(): Calculation | null {
    if (this.errors.length > 0 || this.lines.length === 0) return null;
    const { steps, warnings } = this;
    return {
      basis: weakest([...steps, ...this.lines].map(({ basis }) => basis)),
      materials: inMaterialOrder(this.lines),
      steps,
      warnings,
      unconfirmed: [...this.unconfirmed.values()],
    };
  }
}
