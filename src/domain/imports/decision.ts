import { type FieldChange, isObject } from '../fields.ts';
import { readAlike } from './cell-text.ts';
import { headerOf, type InputRow } from './source.ts';

export interface Note {
  row: InputRow;
  status: 'rejected' | 'skipped' | 'merged' | 'warning' | 'created';
  column?: string;
  message: string;
}

/** The identity of a record that the workspace holds. */
export interface Stored {
  id: number;
  version: number;
}

/** What the files say of one record. A row's own problems reject the record, unless a note skips that row. */
export interface Decision<Item> {
  /** Such as `Customer 100101`. */
  name: string;
  /** Every row that speaks of the record. */
  rows: InputRow[];
  notes: Note[];
  before?: Item;
  /** Absent when the record is skipped, or its rows do not make a whole one. */
  after?: Item;
  /** By default, the keys of `after` that differ from `before`. */
  changes?: FieldChange[];
}

/** The decision on a row whose key cannot be read. Its problems say why. */
export function withoutKey(row: InputRow): Decision<never> {
  return { name: 'The row', rows: [row], notes: [] };
}

export function skipping(rows: readonly InputRow[], message: string): Note[] {
  return rows.map((row) => ({ row, status: 'skipped', message }));
}

/** Rows by their key, in the order of the file. */
export function groupRows<Row, Key>(
  rows: readonly Row[],
  keyOf: (row: Row) => Key | null | undefined,
): { groups: Map<Key, [Row, ...Row[]]>; keyless: Row[] } {
  const groups = new Map<Key, [Row, ...Row[]]>();
  const keyless: Row[] = [];
  for (const row of rows) {
    const key = keyOf(row);
    if (key === null || key === undefined) keyless.push(row);
    else if (!groups.get(key)?.push(row)) groups.set(key, [row]);
  }
  return { groups, keyless };
}

function agree(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  const isNested = [one].flat().some(isObject);
  return isNested ? JSON.stringify(one) === JSON.stringify(other) : Array.isArray(one) && readAlike(one, other);
}

/** Rows of one key are merged when they agree. When they differ all are rejected, since nothing says which is right. */
export function mergeRows(
  rows: readonly InputRow[],
  name: string,
  { ignoring, among }: { ignoring?: string; among?: string[] } = {},
): Note[] {
  if (rows.length < 2) return [];
  const [first, ...rest] = rows.filter(({ problems }) => problems.length === 0);
  if (!first) return [];
  const differingColumn = ({ values }: InputRow): string | undefined =>
    (among ?? Object.keys({ ...first.values, ...values })).find(
      (key) => key !== ignoring && !agree(Reflect.get(values, key), Reflect.get(first.values, key)),
    );
  const dissenter = rest.find(differingColumn);
  if (!dissenter)
    return rest.map((row) => ({ row, status: 'merged', message: `${name} repeats row ${first.number}.` }));

  return [first, ...rest].map((row) => {
    const own = differingColumn(row);
    const column = own ?? differingColumn(dissenter) ?? '';
    const other = `row ${(own ? first : dissenter).number}, which differs in ${headerOf(row.file, column)}`;
    return { row, status: 'rejected', column, message: `${name} is also in ${other}. Keep one, or make them agree.` };
  });
}
