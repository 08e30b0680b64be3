import { Decimal } from 'decimal.js';

/** Decimal arithmetic with room for every product of our inputs, so nothing is rounded unasked. */
export const Exact = Decimal.clone({ precision: 80, toExpNeg: -80, toExpPos: 80 });
export type Exact = Decimal;
