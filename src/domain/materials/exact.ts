import { Decimal } from 'decimal.js';

/** Decimal arithmetic with room for every product of our inputs, so nothing is rounded unasked. */
export const Exact = Decimal.clone({ precision: 80, toExpNeg: -80, toExpPos: 80 });
export type Exact = Decimal;

/** A sum as the first part of a formula. */
export function sumText(terms: Exact[]): string {
  return terms.length > 1 ? `(${terms.join(' + ')})` : terms.join('');
}
