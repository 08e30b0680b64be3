import { changesBetween, type FieldChange, isObject } from './fields.ts';

/** What differs between two states of a record's JSON, with an object's keys as `address.city`. */
export function changedFields(before: object | undefined, after: object | undefined): FieldChange[] {
  const [old, now] = [flat(before ?? {}), flat(after ?? {})];
  const cleared = Object.fromEntries(Object.keys(old).map((key) => [key, null]));
  return changesBetween(old, { ...cleared, ...now }).filter(({ field }) => field !== 'id' && field !== 'version');
}

function flat(record: object, prefix = ''): Record<string, unknown> {
  const entries = Object.entries(record).flatMap(([key, value]) =>
    isObject(value) ? Object.entries(flat(value, `${prefix}${key}.`)) : [[prefix + key, value]],
  );
  return Object.fromEntries(entries);
}
