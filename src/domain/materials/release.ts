import type { FieldError } from '../errors.ts';
import type { Settings } from '../settings.ts';
import { type Calculation, isProduct, isUnconfirmed, type MaterialLine, type Unconfirmed } from './calculation.ts';

/** An order's materials: those calculated, and those entered by hand. */
interface Dose {
  calculation: Calculation | null;
  edited?: MaterialLine[] | null;
}

const mends: Record<Unconfirmed['kind'], { noun: string; mend(reference: string): string }> = {
  assumption: { noun: 'formula or value', mend: (key) => `"planner assumptions confirm ${key}"` },
  rate: { noun: 'use rate', mend: (id) => `"planner rates items confirm ${id}"` },
  material: { noun: 'material', mend: (number) => `"planner materials confirm ${number}"` },
  varietyGroup: { noun: 'variety group', mend: (id) => `"planner variety-groups confirm ${id}"` },
};

/** One sentence that names the value and its mend. */
export function unconfirmedText({ kind, reference, name, basis }: Unconfirmed): string {
  const { noun, mend } = mends[kind];
  return `The ${noun} "${name}" is ${basis === 'sample' ? 'a sample' : basis}. An admin checks it, then replaces it or runs ${mend(reference)}.`;
}

/** A product entered by hand takes the place of the calculation. Accessories alone do not. */
export function unconfirmedIn({ calculation, edited }: Dose): Unconfirmed[] {
  const byHand = (edited ?? [])
    .filter(({ basis }) => isUnconfirmed(basis))
    .map(({ number, name, basis }): Unconfirmed => ({ kind: 'material', reference: number, name, basis }));
  const all = [...(edited?.some(isProduct) ? [] : (calculation?.unconfirmed ?? [])), ...byHand];
  return [...new Map(all.map((value) => [`${value.kind} ${value.reference}`, value])).values()];
}

/** Why an order's dose keeps it from being released: a summary, then each weak value with its mend. */
export function doseReleaseErrors(dose: Dose, settings: Pick<Settings, 'doses.strict'>): FieldError[] {
  const weak = settings['doses.strict'] ? unconfirmedIn(dose) : [];
  if (weak.length === 0) return [];
  const bases = [...new Set(weak.map(({ basis }) => basis))].sort().join(' and ');
  const summary =
    `The dose rests on ${bases} values, so the order cannot be released. ` +
    'Have each confirmed or replaced; a saved order takes up what was replaced with "planner orders edit NUMBER --recalculate". ' +
    'For a trial, a super admin can allow it with "planner settings set doses.strict false".';
  return [summary, ...weak.map(unconfirmedText)].map((message) => ({ field: 'materials', message }));
}
