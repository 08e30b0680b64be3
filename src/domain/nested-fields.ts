import { largestInteger } from './field-kinds.ts';
import {
  errorsAt,
  type Field,
  type FieldOptions,
  type Fields,
  InnerProblems,
  isObject,
  Problem,
  readFields,
  type ValuesOf,
} from './fields.ts';
import { didYouMean, isStorable, unstorableMessage } from './text.ts';

const mostErrors = 100;

type Nested<F extends Fields, Value> = Field<Value, 'json', false> & { fields: F };

function nested<F extends Fields, Value>(
  fields: F,
  options: FieldOptions,
  readJson: (json: unknown) => Value | Problem,
): Nested<F, Value> {
  return {
    placeholder: 'JSON',
    ...options,
    wire: 'json',
    many: false,
    fields,
    read(raw) {
      const json = fromJsonText(raw);
      return json instanceof Problem ? json : readJson(json);
    },
  };
}

/** An object with these keys, or its JSON text. */
export function group<F extends Fields>(fields: F, options: FieldOptions): Nested<F, ValuesOf<F>> {
  return nested(fields, options, (json) => readObject(fields, json));
}

/** A list of objects with these keys, or its JSON text. */
export function rows<F extends Fields>(
  fields: F,
  { max, tooMany, ...options }: FieldOptions & { max: number; tooMany: string },
): Nested<F, ValuesOf<F>[]> {
  function readRows(json: unknown): ValuesOf<F>[] | Problem {
    if (!Array.isArray(json)) return new Problem(`Must be a list of objects with the keys ${keysText(fields)}.`);
    if (json.length > max) return new Problem(tooMany);
    const read = json.map((row) => readObject(fields, row));
    const errors = read.flatMap((row, index) => (row instanceof Problem ? errorsAt(String(index), row) : []));
    return errors.length > 0 ? new InnerProblems(errors) : (read as ValuesOf<F>[]);
  }
  return { ...nested(fields, options, readRows), maxRows: max };
}

const keysText = (fields: Fields): string => Object.keys(fields).join(', ');

function fromJsonText(raw: unknown): unknown {
  if (typeof raw !== 'string') return raw;
  let storable = true;
  try {
    // An escape in the text can spell what no database stores.
    const json: unknown = JSON.parse(raw, (_, value: unknown) => {
      if (typeof value === 'string' && !isStorable(value)) storable = false;
      return value;
    });
    return storable ? json : new Problem(unstorableMessage);
  } catch {
    return new Problem('This is not valid JSON. Put keys and text in double quotes.');
  }
}

function readObject<F extends Fields>(fields: F, json: unknown): ValuesOf<F> | Problem {
  if (!isObject(json)) {
    return new Problem(`Must be an object with the keys ${keysText(fields)}.`);
  }
  const misfits = Object.entries(json)
    .flatMap(([key, value]) => {
      const field = Object.hasOwn(fields, key) ? fields[key] : undefined;
      if (!field) return [{ field: key, message: `Unknown key.${didYouMean(key, Object.keys(fields))}` }];
      return fits(field, value) ? [] : [{ field: key, message: 'Must be a single value.' }];
    })
    .slice(0, mostErrors);
  const fitting = Object.entries(fields).filter(([key]) => !misfits.some(({ field }) => field === key));
  if (misfits.length === mostErrors) return new InnerProblems(misfits);
  const { values, errors } = readFields(Object.fromEntries(fitting) as F, json);
  return misfits.length + errors.length > 0 ? new InnerProblems([...misfits, ...errors]) : values;
}

/** No schema has checked an inner value, and as text `[5]` would pass for 5. */
function fits(field: Field, value: unknown): boolean {
  if (typeof value !== 'object' || value === null || field.wire === 'json') return true;
  if (Array.isArray(value)) return field.many && value.every((item) => fits({ ...field, many: false }, item));
  return (
    field.wire === 'reference' &&
    'id' in value &&
    Number.isInteger(value.id) &&
    Math.abs(Number(value.id)) <= largestInteger
  );
}
