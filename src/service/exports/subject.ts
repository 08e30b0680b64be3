import { type Fields, isObject } from '../../domain/fields.ts';
import { type Region, regionName } from '../../domain/master-data/regions.ts';
import { statusName } from '../../domain/orders/status.ts';
import { kebabCase } from '../../domain/text.ts';

const longest = 300;

/** The filters that were given, in words for the history: `status completed; from 2026-09-01`. */
export function subjectOf(filters: Fields, input: object): string {
  const given = Object.entries(filters).flatMap(([key, { flag }]) => {
    const values = [Reflect.get(input, key) ?? []].flat(2).map((value: unknown) => wordOf(key, value));
    return values.length > 0 ? `${flag || kebabCase(key)} ${[...new Set(values)].join(', ')}` : [];
  });
  const text = given.join('; ') || 'everything within reach';
  return text.length > longest ? `${text.slice(0, longest).toWellFormed()}…` : text;
}

function wordOf(key: string, value: unknown): string {
  if (typeof value === 'number' && key === 'status') return statusName(value).toLowerCase();
  if (typeof value === 'number' && key === 'region') return regionName(value as Region);
  return isObject(value) ? `id:${value.id}` : String(value);
}
