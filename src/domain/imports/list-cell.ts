import type { Field } from '../fields.ts';

/** A list in one cell. People separate its values with commas, semicolons or line breaks. */
export function listCell<Value>(list: Field<Value>): Field<Value> {
  const partsOf = (raw: unknown): string[] =>
    String(raw)
      .split(/[,;\r\n]/)
      .flatMap((part) => part.trim() || []);
  return { ...list, read: (raw) => list.read(partsOf(raw)) };
}
