import { PlannerError } from '../errors.ts';
import type { Action } from '../orders/actions.ts';

/** What is printed for chosen orders, with the action that each of them must allow. Any order can be in a summary. */
export const printActions = {
  checklist: 'printChecklist',
  labels: 'printLabels',
  ddt: 'printDdt',
  summary: undefined,
} satisfies Record<string, Action | undefined>;
export type PrintedKind = keyof typeof printActions;
export type DocumentKind = PrintedKind | 'completedChecklist';

/** The ids travel in a URL, which holds not many more. */
const mostPrinted = 500;

export function requirePrintableCount(count: number): void {
  if (count === 0) throw new PlannerError('invalid', 'Select at least one order');
  if (count > mostPrinted) {
    throw new PlannerError('invalid', `One document holds at most ${mostPrinted} orders, and these are ${count}.`, {
      hint: 'Print them in several files.',
    });
  }
}

const letterCountries = ['US', 'CA', 'MX', 'CL'];

/** Width and height in points: US Letter or A4. */
export function paperOf(countryCode: string): [number, number] {
  return letterCountries.includes(countryCode) ? [612, 792] : [595.28, 841.89];
}
