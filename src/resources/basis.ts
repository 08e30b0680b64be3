import { type Basis, isUnconfirmed } from '../domain/materials/calculation.ts';
import type { Column, Tone } from './view.ts';

export function basisTone(basis: Basis | null | undefined): Tone | undefined {
  return basis && isUnconfirmed(basis) ? 'warning' : undefined;
}

export const basisColumn: Column<{ basis: Basis | null }> = {
  header: 'Basis',
  text: ({ basis }) => basis,
  tone: ({ basis }) => basisTone(basis),
};

export const confirmingText =
  'The samples that planner ships are invented. Confirm a value only when it matches the product label; else edit it. Either makes its basis "catalogue".';
