import * as field from '../field-kinds.ts';
import { type Field, Problem } from '../fields.ts';

/** A decimal that may have three places or more, where "1,500" could be read in two ways a thousandfold apart. */
export function quantity(options: Parameters<typeof field.decimal>[0]): Field<string, 'number', false> {
  const decimal = field.decimal(options);
  return {
    ...decimal,
    read(raw) {
      const text = String(raw).trim();
      if (!/^[1-9]\d{0,2},\d{3}$/.test(text)) return decimal.read(raw);
      return new Problem(
        `"${text}" can be read in two ways. Write ${text.replace(',', '.')} or ${text.replace(',', '')}.`,
      );
    },
  };
}
