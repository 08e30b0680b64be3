import { isObject } from '../../domain/fields.ts';
import { kebabCase } from '../../domain/text.ts';
import {
  type FormField,
  type FormFields,
  inputOf,
  isBlank,
  isCandidate,
  kindOf,
  listOf,
  type Values,
} from './fields.ts';

/** What names a value on a command line. A record that is known only by its id has no such word. */
export function wordOfValue(value: unknown): string | undefined {
  if (isCandidate(value)) return value.word ?? wordOfValue(value.reference);
  return isObject(value) ? undefined : String(value);
}

function flagsOfField(key: string, field: FormField, value: unknown): (string | undefined)[] {
  const name = field.flag || kebabCase(key);
  if (field.flag === false || kindOf(field) === 'secret') return [undefined];
  if (isBlank(value)) return ['--unset', key];
  if (field.wire === 'boolean') return [value ? `--${name}` : `--no-${name}`];
  if (field.fields) return [`--${name}`, JSON.stringify(inputOf(field, value))];
  return listOf(value).flatMap((item) => [`--${name}`, wordOfValue(item)]);
}

/** The flags that give these keys their values, or nothing if flags cannot say it all. */
export function flagsOf(fields: FormFields, values: Values, keys: string[]): string[] | undefined {
  const words = keys.flatMap((key) => (fields[key] ? flagsOfField(key, fields[key], values[key]) : []));
  return words.every((word) => word !== undefined) ? words : undefined;
}
