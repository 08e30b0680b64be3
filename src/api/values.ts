import * as z from 'zod';
import { type Field, type Fields, isObject, type ValueOf } from '../domain/fields.ts';
import { optionalNumber, optionalText } from './schemas.ts';

type JsonOf<F extends Field> = F extends { fields: infer Inner extends Fields }
  ? (ValueOf<F> extends unknown[] ? JsonValues<Inner>[] : JsonValues<Inner>) | null
  : F['many'] extends true
    ? ValueOf<F>
    : F['wire'] extends 'boolean'
      ? boolean
      : (F['wire'] extends 'number' ? number : ValueOf<F>) | null;

/** Stored values of a form as an answer gives them: every key is there, and a quantity is a number. */
type JsonValues<F extends Fields> = { [K in keyof F]: JsonOf<F[K]> };

function schemaOf({ fields, maxRows, many, wire, choices }: Field): z.ZodType {
  if (fields) return (maxRows ? z.array(z.object(valueSchemas(fields))) : z.object(valueSchemas(fields))).nullable();
  if (wire === 'boolean') return z.boolean();
  if (!many && !choices) return wire === 'number' ? optionalNumber : optionalText;
  const one = wire === 'number' ? z.number() : choices ? z.enum(choices) : z.string();
  return many ? z.array(one) : one.nullable();
}

export function valueSchemas<F extends Fields>(fields: F): { [K in keyof F]: z.ZodType<JsonOf<F[K]>> } {
  return Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, schemaOf(field)])) as never;
}

function jsonOf({ fields, many, wire }: Field, value: unknown): unknown {
  if (value === undefined || value === null) return many ? [] : wire === 'boolean' ? false : null;
  if (fields)
    return isObject(value) ? jsonValues(fields, value) : (value as object[]).map((row) => jsonValues(fields, row));
  return wire === 'number' ? Number(value) : value;
}

function jsonValues<F extends Fields>(fields: F, values: object): JsonValues<F> {
  const json: Record<string, unknown> = {};
  for (const key in fields) json[key] = jsonOf(fields[key] as Field, Reflect.get(values, key));
  return json as JsonValues<F>;
}

/** The values of a form with nothing in it. */
export function blankValues<F extends Fields>(fields: F): JsonValues<F> {
  return jsonValues(fields, {});
}

/** What stored values change in `blankValues`. Every list is among it, so that no two answers share one. */
export function givenValues<F extends Fields>(fields: F): (values: Record<string, unknown>) => Partial<JsonValues<F>> {
  const lists = Object.keys(fields).filter((key) => fields[key]?.many);
  return (values) => {
    const json: Record<string, unknown> = {};
    for (const key of lists) json[key] = [];
    for (const key in values) if (fields[key]) json[key] = jsonOf(fields[key], values[key]);
    return json as Partial<JsonValues<F>>;
  };
}
