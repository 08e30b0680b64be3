import * as field from '../../domain/field-kinds.ts';
import type { Field, FieldOptions } from '../../domain/fields.ts';

/** A path or any other word that is taken exactly as typed. */
export function word(options: FieldOptions): Field<string, 'text', false> {
  return { placeholder: 'FILE', ...options, wire: 'text', many: false, read: String };
}

/** Several of them. Unlike in a list of values, a comma is part of its word. */
export function words(options: FieldOptions): Field<string[], 'text', true> {
  return { ...word(options), many: true, keepsCommas: true, read: (raw) => [raw].flat().map(String) };
}

export function toggle(label: string): Field<boolean, 'boolean', false> {
  return field.boolean({ label });
}

export const passwordStdin = toggle('Read the password from standard input');
