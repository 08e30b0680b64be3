import { changesBetween, type FieldChange, isObject } from './fields.ts';

/** What differs between two states of a record's JSON, with an object's keys as `address.city`. */
export function changedFields(before: object | undefined, after: object | undefined): FieldChange[] {
  return stateChanges(flat(before ?? {}), flat(after ?? {})).filter(
    ({ field }) => field !== 'id' && field !== 'version',
  );
}

/** What differs between two whole states: a key that `after` lacks was cleared. */
export function stateChanges(before: object, after: object): FieldChange[] {
  return changesBetween(before, { ...Object.fromEntries(Object.keys(before).map((key) => [key, null])), ...after });
}

function flat(record: object, prefix = ''): Record<string, unknown> {
  const entries = Object.entries(record).flatMap(([key, value]) =>
    isObject(value) ? Object.entries(flat(value, `${prefix}${key}.`)) : [[prefix + key, value]],
  );
  return Object.fromEntries(entries);
}
