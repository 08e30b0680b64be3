import type { FieldError } from '../errors.ts';
import { Problem, type Reference, requiredMessage } from '../fields.ts';
import type { Country } from '../master-data/countries.ts';
import { anyOf, counted, didYouMean, fold } from '../text.ts';
import { inMaterialOrder, type MaterialLine, type MaterialType, weakest } from './calculation.ts';
import type { Catalogue, Material } from './catalogue.ts';
import { decimalsOf } from './decimals.ts';
import { Exact } from './exact.ts';
import { type MaterialLineValues, mostMaterials, tooManyMaterials } from './treatment-fields.ts';
import { materialLine } from './worksheet.ts';

const exemptFromBatches = ['11200613', '11200736', '98000039'];

const plainNumber = (number: string): string => fold(number).replace(/^0+(?=\d+$)/, '');

function findMaterial(reference: Reference, materials: Material[]): Material | Problem {
  if (typeof reference !== 'string') {
    return (
      materials.find(({ id }) => id === reference.id) ??
      new Problem(`There is no enabled material with the id ${reference.id}.`)
    );
  }
  const numbered = materials.filter(({ number }) => plainNumber(number) === plainNumber(reference));
  const found = numbered.length > 0 ? numbered : materials.filter(({ name }) => fold(name) === fold(reference));
  if (found.length > 1)
    return new Problem(`"${reference}" fits more than one material. Use ${anyOf(found.map(({ number }) => number))}.`);
  const mend =
    didYouMean(
      reference,
      materials.map(({ name }) => name),
    ) || ' "planner materials list" shows them.';
  return found[0] ?? new Problem(`There is no enabled material "${reference}".${mend}`);
}

interface Rules {
  countryCode: string;
  needsBatches: boolean;
  /** By default, any. */
  types?: MaterialType[];
}

export interface CheckedMaterials {
  /** Empty when anything is wrong. */
  lines: MaterialLine[];
  errors: FieldError[];
}

/** Finds each line's material and checks the line. Errors are under `materials`. */
export function checkMaterials(
  entered: MaterialLineValues[],
  materials: Material[],
  { countryCode, needsBatches, types }: Rules,
): CheckedMaterials {
  if (entered.length > mostMaterials) return { lines: [], errors: [{ field: 'materials', message: tooManyMaterials }] };
  const errors: FieldError[] = [];
  const seen = new Set<string>();
  const lines = entered.flatMap(({ material: reference, quantity, batchNumber = null }, index) => {
    const wrong = (key: keyof MaterialLineValues, message: string): [] => {
      errors.push({ field: `materials.${index}.${key}`, message });
      return [];
    };
    if (!reference || !quantity) return wrong(reference ? 'quantity' : 'material', requiredMessage);
    const material = findMaterial(reference, materials);
    if (material instanceof Problem) return wrong('material', material.message);
    if (types && !types.includes(material.materialType)) {
      wrong('material', `${material.name} is of the type ${material.materialType}. This order takes ${anyOf(types)}.`);
    }

    const amount = new Exact(quantity);
    const places = decimalsOf(material, countryCode);
    if (amount.decimalPlaces() > places) {
      const allowed = places === 0 ? 'whole units' : `at most ${counted(places, 'decimal')}`;
      wrong('quantity', `Incorrect format: ${material.name} takes ${allowed} in ${countryCode}.`);
    }

    const identity = needsBatches ? `${material.id} ${fold(batchNumber ?? '')}` : String(material.id);
    if (needsBatches && !batchNumber && !exemptFromBatches.includes(plainNumber(material.number))) {
      wrong('batchNumber', 'Each materials should have a batch number');
    } else if (seen.has(identity)) {
      if (needsBatches && batchNumber)
        wrong('batchNumber', 'Duplicated batch numbers are not allowed, please use the quantity input');
      else wrong('material', 'Is already selected');
    }
    seen.add(identity);
    const issued = material.materialType === 'OTHER' && material.key !== 'blisterx10' ? amount.ceil() : amount;
    return { ...materialLine(material, amount, issued, weakest(['manual', material.basis])), batchNumber };
  });
  return { lines: errors.length > 0 ? [] : inMaterialOrder(lines), errors };
}

/** What was used, as told when an order is self-completed. */
export function checkUsedMaterials(
  lines: MaterialLineValues[],
  country: Pick<Country, 'code'>,
  catalogue: Pick<Catalogue, 'materials'>,
): CheckedMaterials {
  return checkMaterials(lines, catalogue.materials, { countryCode: country.code, needsBatches: true });
}
