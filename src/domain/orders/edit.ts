import type { FieldError } from '../errors.ts';
import type { Catalogue } from '../materials/catalogue.ts';
import { without } from '../objects.ts';
import type { Settings } from '../settings.ts';
import { doseInputs } from './dose.ts';
import { shiftErrors, withAppointment } from './edit-appointment.ts';
import { changesMaterials, withDose } from './edit-dose.ts';
import { type Drafted, draftOrder, zoneOfOrder } from './form.ts';
import { isFilled, type OrderKey, type OrderValues, referenceKeys, rootKey } from './input.ts';
import { shownKeys } from './layout.ts';
import type { OrderDraft, OrderRecords } from './order.ts';
import { isReleased, whyFixed } from './read-only.ts';
import { resetByEdit } from './resets.ts';
import { statuses } from './status.ts';
import { disabledMessage, validateRelease, withoutFollowOns } from './validation.ts';
import { changedKeys, patched, valuesOf } from './values.ts';

export interface Edit {
  before: OrderDraft;
  status: number;
  patch: OrderValues;
  /** Moves the appointment by whole days. */
  shift?: number;
  /** Calculates again, from the room and the catalogue as they are now. */
  recalculate?: boolean;
}

export interface Edited extends Drafted {
  status: number;
  warnings: string[];
}

/** The stored values with the patch, less what it resets. `records` are those that the patched values name. */
export function valuesAfter(edit: Edit, records: OrderRecords): OrderValues {
  const { before, patch } = edit;
  const stored = valuesOf(before);
  const values = patched(stored, changesMaterials(edit) ? patch : without(patch, ['materials']));
  const ids = Object.fromEntries(referenceKeys.map((key) => [key, records[key] && { id: records[key].id }]));
  const changed = changedKeys(stored, { ...values, ...ids }).filter((key) => key in patch);
  return without(values, resetByEdit(changed, patch, before.shipTo?.id === before.soldTo?.id));
}

/**
 * An order after an edit. It is refused for what the edit breaks. What was wrong before, such as an applicator who has
 * since left, is a warning, so that an order can be mended a step at a time.
 */
export function editOrder(
  edit: Edit,
  { values, records }: { values: OrderValues; records: OrderRecords },
  { catalogue, settings }: { catalogue: Catalogue; settings: Pick<Settings, 'doses.strict'> },
): Edited {
  const { before } = edit;
  const stored = valuesOf(before);
  const timezone = records.shipTo?.id === before.shipTo?.id ? before.timezone : zoneOfOrder(records);
  const entered = withAppointment(values, edit, timezone);
  const drafted = draftShown(entered, edit, { ...records, timezone }, catalogue);
  const { order, redone, errors: doseErrors } = withDose(edit, entered, drafted.order);
  const changed = changedKeys(stored, valuesOf(order));
  const status = statusAfter(edit);

  const faultsOf = (judged: OrderDraft, { errors }: Drafted): FieldError[] =>
    isReleased(status) ? withoutFollowOns(errors, validateRelease(judged, settings)) : errors;
  const faults = faultsOf(order, drafted);
  // Drafting the old order calculates its dose again, which only an edit with faults has need of.
  const oldFaults = faults.length > 0 ? faultsOf(before, draftOrder(stored, before, catalogue, edit.status)) : [];
  const { caused, inherited } = blame(faults, oldFaults, [...changed, ...redone]);
  const readOnly = readOnlyErrors(edit, changed);
  return {
    order,
    status,
    errors: readOnly.length > 0 ? readOnly : [...shiftErrors(edit), ...caused, ...doseErrors],
    warnings: [
      ...inherited.map(({ field, message }) => `${field}: ${message}`),
      ...clearedWarning(edit, order, changed),
    ],
  };
}

/** Drafts the order, less the stored values that the edit takes off its form, such as the rate of another formulation. */
function draftShown(
  values: OrderValues,
  { before, patch, status }: Edit,
  records: Parameters<typeof draftOrder>[1],
  catalogue: Catalogue,
): Drafted {
  const drafted = draftOrder(values, records, catalogue, status);
  const refused = drafted.errors.map(rootKey).filter((key) => !(key in patch)) as OrderKey[];
  if (refused.length === 0) return drafted;

  const isShown = shownKeys(drafted.order, catalogue);
  // A formulation's only level is never shown, yet it too goes with the dose that it was chosen for.
  const hasOtherDose = changedKeys(valuesOf(before), valuesOf(drafted.order)).some((key) => doseInputs.includes(key));
  const wasShown = [...shownKeys(before, catalogue), ...(hasOtherDose ? ['rate'] : [])];
  const gone = refused.filter((key) => wasShown.includes(key) && !isShown.includes(key));
  return gone.length === 0 ? drafted : draftOrder(without(values, gone), records, catalogue, status);
}

function statusAfter({ before, patch, status }: Edit): number {
  const losesApplicator = before.applicator && patch.applicator === null;
  return status === statuses.scheduled.code && losesApplicator ? statuses.unassigned.code : status;
}

/** A fault is inherited when the order had it and the edit leaves its field alone. A disabled record never is. */
function blame(
  faults: FieldError[],
  oldFaults: FieldError[],
  touched: string[],
): Record<'caused' | 'inherited', FieldError[]> {
  const isInherited = (fault: FieldError): boolean =>
    fault.message !== disabledMessage &&
    !touched.includes(rootKey(fault)) &&
    oldFaults.some(({ field, message }) => field === fault.field && message === fault.message);
  return { caused: faults.filter((fault) => !isInherited(fault)), inherited: faults.filter(isInherited) };
}

/** Names what the edit asked for, not what followed from it. A switch asks for the type that it renames. */
function readOnlyErrors({ patch, recalculate, status }: Edit, changed: OrderKey[]): FieldError[] {
  const asked = new Set(changed.filter((key) => key in patch || key === 'type'));
  if (recalculate) asked.add('materials');
  return [...asked].flatMap((field) => {
    const message = whyFixed(field, status);
    return message ? [{ field, message }] : [];
  });
}

function clearedWarning({ patch }: Edit, order: OrderDraft, changed: OrderKey[]): string[] {
  const values = valuesOf(order);
  const cleared = changed.filter((key) => !(key in patch) && !isFilled(values[key]));
  return cleared.length > 0 ? [`The change cleared ${cleared.join(', ')}.`] : [];
}
