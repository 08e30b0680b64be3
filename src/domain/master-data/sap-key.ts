import { exactDecimal, withoutZeroDecimals } from '../exponents.ts';
import * as field from '../field-kinds.ts';
import { type Field, type FieldOptions, Problem } from '../fields.ts';
import { sapNumber } from './customers.ts';

/** What other programs write for a value that they lack. */
const placeholder = /^(n\/a|nan|inf|null|none|undefined)$/i;

/** A program that took the column for numbers writes 100101.0 or 1.00101E+05, and keeps only 15 digits. */
function asDigits(text: string): string {
  const exact = /[.,]\d{1,14}E\+/i.test(text) ? exactDecimal(text) : undefined;
  return exact ?? withoutZeroDecimals(text);
}

/** A customer, plant, address, document or sales organization. */
export function sapKey(options: FieldOptions): Field<string, 'text', false> {
  return field.parsed({ placeholder: 'NUMBER', ...options }, (text) => {
    if (/^\d{1,20}$/.test(text)) return sapNumber(text);
    if (placeholder.test(text)) return new Problem(`"${text}" stands for a missing value. Give the SAP number.`);
    const key = asDigits(text.normalize('NFKC'));
    return /^[\p{L}\d][\p{L}\d_/&-]{0,19}$/u.test(key)
      ? sapNumber(key)
      : new Problem(
          `"${text.slice(0, 40).toWellFormed()}" is not an SAP number. Write it in full, in a cell formatted as text.`,
        );
  });
}
