import { type Field, Problem } from '../fields.ts';

/** Text that may be all digits. A program that took it for a number writes 100101.0, or 1.001E+05 with digits lost. */
export function digitsCell<Value>(text: Field<Value>): Field<Value> {
  return {
    ...text,
    read(raw) {
      // Full-width digits find a record, but text that is stored stays as typed.
      const plain = text.wire === 'reference' ? String(raw).normalize('NFKC') : String(raw);
      if (/^\d[.,]\d+E\+\d+$/i.test(plain)) {
        return new Problem(`"${plain}" may have lost digits. Write it in full, in a cell formatted as text.`);
      }
      return text.read(/^(\d+)(?:[.,]0)?$/.exec(plain)?.[1] ?? raw);
    },
  };
}
