import type { FieldError } from '../errors.ts';
import type { Reference } from '../fields.ts';
import { sapNumber } from '../master-data/customers.ts';
import type { MaterialLine } from '../materials/calculation.ts';
import { fold } from '../text.ts';
import { doseInputs, doseOf, sameMaterials } from './dose.ts';
import type { Edit } from './edit.ts';
import type { OrderKey, OrderValues } from './input.ts';
import type { OrderDraft } from './order.ts';
import { changedKeys, sameValue, valuesOf } from './values.ts';

interface Redosed {
  order: OrderDraft;
  /** The keys that were judged anew, by today's room and catalogue. */
  redone: OrderKey[];
  errors: FieldError[];
}

const outdatedMaterials: FieldError = {
  field: 'materials',
  message: 'They were entered by hand for the old dose. Give other materials, or clear them with --unset materials.',
};

function names(reference: Reference | null | undefined, { id, number, name }: MaterialLine): boolean {
  if (typeof reference !== 'string') return reference?.id === id;
  return fold(sapNumber(reference)) === fold(sapNumber(number)) || fold(reference) === fold(name);
}

/** Whether an edit names other materials than the order holds. It asks no catalogue, which may have changed since. */
export function changesMaterials({ before, patch }: Edit): boolean {
  if (patch.materials === undefined) return false;
  const [entered, held] = [patch.materials ?? [], before.edited ?? []];
  const isEntered = (line: MaterialLine): boolean =>
    entered.some(
      ({ material, quantity, batchNumber }) =>
        names(material, line) && quantity === line.quantityNeeded && sameValue(batchNumber, line.batchNumber),
    );
  return entered.length !== held.length || !held.every(isEntered);
}

/** An edited order keeps its saved dose, until the edit changes what that was calculated from or asks for a new one. */
export function withDose(edit: Edit, entered: OrderValues, drafted: OrderDraft): Redosed {
  const { before, recalculate } = edit;
  const stored = valuesOf(before);
  // Neither list is enough: the first holds a record named in another way, the second what a new catalogue chooses.
  const [asked, resulting] = [changedKeys(stored, entered), changedKeys(stored, valuesOf(drafted))];
  const isRecalculated = recalculate || doseInputs.some((key) => asked.includes(key) && resulting.includes(key));
  const hasNewMaterials = changesMaterials(edit);
  const edited = hasNewMaterials || recalculate ? drafted.edited : before.edited;
  if (!isRecalculated) {
    const order = { ...drafted, ...doseOf(before), treatment: before.treatment, edited };
    return { order, redone: hasNewMaterials ? ['materials'] : [], errors: [] };
  }

  const [was, is] = [before.calculation, drafted.calculation];
  const isConfirmed = recalculate && sameMaterials(was?.materials ?? [], is?.materials ?? []);
  const isOutdated = before.edited && !hasNewMaterials && (was ?? is) && !isConfirmed;
  return {
    order: { ...drafted, edited },
    redone: [...doseInputs, 'materials'],
    errors: isOutdated ? [outdatedMaterials] : [],
  };
}
