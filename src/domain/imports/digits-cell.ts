import { withoutZeroDecimals } from '../exponents.ts';
import type { Field } from '../fields.ts';

/** Text that may be all digits, and that a program may have taken for a quantity. */
export function digitsCell<Value>(text: Field<Value>): Field<Value> {
  return {
    ...text,
    read(raw) {
      // Full-width digits find a record, but text that is stored stays as typed.
      const digits = withoutZeroDecimals(text.wire === 'reference' ? String(raw).normalize('NFKC') : String(raw));
      return text.read(/^\d+$/.test(digits) ? digits : raw);
    },
  };
}

/**
 * Why text cannot be what was typed, if a spreadsheet program took it for a number. Such a program keeps 15 digits in
 * a number cell, and saves 390473123456 in a text file as 3.90473E+11.
 */
export function whyDigitsLost(text: string, isNumberCell: boolean): string | undefined {
  const isLost = (isNumberCell ? /^0*[1-9]\d{15,}$/ : /^\d([.,]\d+)?E\+\d+$/i).test(text);
  return isLost ? `"${text}" may have lost digits. Write it in full, in a cell formatted as text.` : undefined;
}
