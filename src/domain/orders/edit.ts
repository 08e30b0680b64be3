import type { FieldError } from '../errors.ts';
import { Problem } from '../fields.ts';
import type { Catalogue } from '../materials/catalogue.ts';
import type { Settings } from '../settings.ts';
import { daysLater, momentText, movedAlong, readMoment } from './appointment.ts';
import { doseInputs, doseOf, sameMaterials } from './dose.ts';
import { type Drafted, draftOrder } from './form.ts';
import { isFilled, type OrderKey, type OrderValues, referenceKeys, rootKey } from './input.ts';
import { shownKeys } from './layout.ts';
import type { OrderDraft, OrderRecords } from './order.ts';
import { isReleased, whyFixed } from './read-only.ts';
import { resetByEdit, without } from './resets.ts';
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
export function valuesAfter({ before, patch }: Edit, records: OrderRecords): OrderValues {
  const stored = valuesOf(before);
  const values = patched(stored, patch);
  const ids = Object.fromEntries(referenceKeys.map((key) => [key, records[key] && { id: records[key].id }]));
  const changed = changedKeys(stored, { ...values, ...ids }).filter((key) => key in patch);
  return without(values, resetByEdit(changed, patch, before.shipTo?.id === before.soldTo?.id));
}

/** Moving the application moves the validation with it, unless the edit says where that goes. */
function withAppointment(values: OrderValues, { before, patch, shift }: Edit, hasValidator: boolean): OrderValues {
  const { application, validation, timezone } = before;
  const shifted = shift && application && momentText(daysLater(application, shift, timezone), timezone);
  const moved = { ...values, ...(shifted && { applicationDate: shifted }) };
  if ('validationDate' in patch) return moved;
  const getsItsFirst = !validation && ((!application && moved.applicationDate) || (hasValidator && !before.validator));
  if (getsItsFirst || !moved.applicationDate) return without(moved, ['validationDate']);
  const to = readMoment(moved.applicationDate, timezone);
  if (!application || !validation || to instanceof Problem || to.at === application.at) return moved;
  return { ...moved, validationDate: momentText(movedAlong(validation, application, to, timezone), timezone) };
}

function shiftErrors({ before, patch, shift }: Edit): FieldError[] {
  if (shift === undefined) return [];
  if ('applicationDate' in patch)
    return [{ field: 'shift', message: 'Give a shift or an application date, not both.' }];
  return before.application ? [] : [{ field: 'shift', message: 'The order has no application date to move.' }];
}

/** Drafts the order, without the stored values that its form no longer shows. */
function draftShown(values: OrderValues, edit: Edit, records: OrderRecords, catalogue: Catalogue): Drafted {
  const drafted = draftOrder(values, records, catalogue, edit.status);
  const shown = shownKeys(drafted.order, catalogue);
  const changed = changedKeys(valuesOf(edit.before), valuesOf(drafted.order));
  const wasShown = (key: OrderKey): boolean =>
    key === 'rate'
      ? changed.some((each) => doseInputs.includes(each))
      : shownKeys(edit.before, catalogue).includes(key);
  const gone = (drafted.errors.map(rootKey) as OrderKey[]).filter(
    (key) => !(key in edit.patch) && !shown.includes(key) && wasShown(key),
  );
  return gone.length === 0 ? drafted : draftOrder(without(values, gone), records, catalogue, edit.status);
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
  const { before, patch, recalculate = false } = edit;
  const stored = valuesOf(before);
  const drafted = draftShown(withAppointment(values, edit, records.validator !== null), edit, records, catalogue);
  const isStale = recalculate || changedKeys(stored, valuesOf(drafted.order)).some((key) => doseInputs.includes(key));
  const isSame = !('materials' in patch) || sameMaterials(before.edited ?? [], drafted.order.edited ?? []);
  const order: OrderDraft = {
    ...drafted.order,
    ...(!isStale && { ...doseOf(before), treatment: before.treatment }),
    ...(isSame && !recalculate && { edited: before.edited }),
  };
  const changed = changedKeys(stored, valuesOf(order));
  const losesApplicator = edit.status === statuses.scheduled.code && before.applicator && patch.applicator === null;
  const status = losesApplicator ? statuses.unassigned.code : edit.status;

  const faultsOf = ({ order, errors }: Drafted): FieldError[] =>
    isReleased(status) ? withoutFollowOns(errors, validateRelease(order, settings)) : errors;
  const old = faultsOf({ order: before, errors: draftOrder(stored, before, catalogue, edit.status).errors });
  const touched = [...changed, ...(isStale ? doseInputs : []), ...(isStale || !isSame ? ['materials'] : [])];
  const wasSo = (error: FieldError): boolean =>
    error.message !== disabledMessage &&
    !touched.includes(rootKey(error)) &&
    old.some(({ field, message }) => field === error.field && message === error.message);
  const faults = faultsOf({ order, errors: drafted.errors });

  const fixed = [
    ...changed.filter((key) => key in patch || key === 'type'),
    ...(recalculate ? ['materials' as const] : []),
  ]
    .map((field) => ({ field, message: whyFixed(field, edit.status) ?? '' }))
    .filter(({ message }) => message);
  const recalculated = isStale && (before.calculation ?? order.calculation);
  const isOutdated = recalculated && before.edited && isSame && !(recalculate && sameCalculation(before, order));
  const outdated = { field: 'materials', message: outdatedMaterials };
  return {
    order,
    status,
    errors:
      fixed.length > 0
        ? fixed
        : [...shiftErrors(edit), ...faults.filter((error) => !wasSo(error)), ...(isOutdated ? [outdated] : [])],
    warnings: [
      ...faults.filter(wasSo).map(({ field, message }) => `${field}: ${message}`),
      ...clearedWarning(
        changed.filter((key) => !(key in patch) && isFilled(stored[key]) && !isFilled(valuesOf(order)[key])),
      ),
    ],
  };
}

const outdatedMaterials =
  'They were entered by hand for what this edit changes. Enter them anew, or clear them with --unset materials.';

function sameCalculation(a: OrderDraft, b: OrderDraft): boolean {
  return sameMaterials(a.calculation?.materials ?? [], b.calculation?.materials ?? []);
}

function clearedWarning(keys: OrderKey[]): string[] {
  return keys.length > 0 ? [`The change cleared ${keys.join(', ')}.`] : [];
}
