import type { Action } from '../orders/actions.ts';

/** What is printed for chosen orders: the action that each of them must allow, and how many fit in one file. */
export const printedKinds = {
  checklist: { action: 'printChecklist', most: 500 },
  labels: { action: 'printLabels', most: 500 },
  ddt: { action: 'printDdt', most: 500 },
  summary: { action: undefined, most: 1000 },
} satisfies Record<string, { action: Action | undefined; most: number }>;
export type PrintedKind = keyof typeof printedKinds;
export type DocumentKind = PrintedKind | 'completedChecklist';

const letterCountries = ['US', 'CA', 'MX', 'CL'];

/** Width and height in points: US Letter or A4. */
export function paperOf(countryCode: string): [number, number] {
  return letterCountries.includes(countryCode) ? [612, 792] : [595.28, 841.89];
}
