import { looksRounded, withoutZeroDecimals } from '../exponents.ts';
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
 * a number cell, and fewer in a text file, where only an apostrophe tells that a cell was text.
 */
export function whyDigitsLost(text: string, cell: 'number' | 'rounded'): string | undefined {
  if (!(cell === 'number' ? /^0*[1-9]\d{15,}$/.test(text) : looksRounded(text))) return undefined;
  const mend = `"${text}" may have lost digits. Format the cell as text, and type it again in full.`;
  return cell === 'number' ? mend : `${mend} If it is meant so, put an apostrophe before it: '${text}`;
}
