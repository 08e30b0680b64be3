import type * as z from 'zod';
import { PlannerError } from '../../domain/errors.ts';
import { didYouMean } from '../../domain/text.ts';

interface Definition {
  type: string;
  shape?: Record<string, z.ZodType>;
  innerType?: z.ZodType;
  element?: z.ZodType;
}

function childrenOf(schema: object, intoLists: boolean): [string, object][] {
  const { shape, innerType, element } = (schema as z.ZodType).def as Definition;
  const inner = innerType ?? (intoLists ? element : undefined);
  return inner ? childrenOf(inner, intoLists) : Object.entries(shape ?? {});
}

/** Every field as `a.b`, the objects and what is inside lists included. */
export function allPaths(schema: object): string[] {
  return childrenOf(schema, true).flatMap(([key, child]) => [key, ...allPaths(child).map((path) => `${key}.${path}`)]);
}

/** The columns of a record laid flat. A list stays one column. */
export function leafPaths(schema: object): string[] {
  return childrenOf(schema, false).flatMap(([key, child]) => {
    const inner = leafPaths(child);
    return inner.length > 0 ? inner.map((path) => `${key}.${path}`) : key;
  });
}

/** The paths that `--fields` names. An unknown one is refused. */
export function checkFields(schema: object, typed: string): string[] {
  const known = allPaths(schema);
  const paths = [...new Set(typed.split(',').map((path) => path.trim()))];
  const unknown = paths.find((path) => !known.includes(path));
  if (unknown === undefined) return paths;
  const message = `Unknown field "${unknown}".${didYouMean(unknown, known)} The fields are: ${known.join(', ')}.`;
  throw new PlannerError('usage', message);
}

export function valueAt(item: unknown, path: string): unknown {
  const step = (value: unknown, key: string): unknown => {
    if (Array.isArray(value)) return value.map((each) => step(each, key));
    return typeof value === 'object' && value !== null ? (Reflect.get(value, key) ?? null) : null;
  };
  return path.split('.').reduce(step, item);
}

/** Only those fields, nested as they were. */
export function pick(item: unknown, paths: readonly string[]): unknown {
  if (Array.isArray(item)) return item.map((each) => pick(each, paths));
  if (typeof item !== 'object' || item === null) return null;
  const keys = new Set(paths.map((path) => path.split('.')[0] as string));
  return Object.fromEntries(
    [...keys].map((key) => {
      const inner = paths.filter((path) => path.startsWith(`${key}.`)).map((path) => path.slice(key.length + 1));
      return [key, paths.includes(key) ? valueAt(item, key) : pick(valueAt(item, key), inner)];
    }),
  );
}

/** A value as one cell of a table or of CSV. */
export function cellOf(value: unknown): string | number | null {
  if (value === null || typeof value === 'string' || typeof value === 'number') return value;
  if (Array.isArray(value) && value.every((each) => typeof each !== 'object')) return value.join(', ');
  return JSON.stringify(value);
}
