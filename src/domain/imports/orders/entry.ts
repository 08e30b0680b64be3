import { countedFromOne, type FieldError, keyAsPath, PlannerError } from '../../errors.ts';
import { rootKey } from '../../orders/input.ts';
import { nearest } from '../../text.ts';
import type { Note } from '../decision.ts';
import type { InputFile } from '../source.ts';
import { columnAt, type Gathered, gather, saysAnything } from './nested.ts';
import { type OrderRow, orderSheet, type SheetValues } from './sheet.ts';

/** What a row says of its order. */
export interface Entry {
  row: OrderRow;
  values: SheetValues;
  lines: Gathered['lines'];
  /** A nested value that is given both as JSON and in its own columns. */
  errors: FieldError[];
}

export function entryOf(row: OrderRow): Entry {
  const { values: nested, lines } = gather(row.values);
  const values = Object.fromEntries(Object.entries(row.values).filter(([column]) => !column.includes('.')));
  const errors: FieldError[] = [];
  for (const [key, value] of Object.entries(nested)) {
    if (!saysAnything(values[key])) values[key] = value;
    else if (saysAnything(value)) errors.push({ field: key, message: `It is also in the columns ${key}.*. Keep one.` });
  }
  return { row, values, lines, errors };
}

/** What is said of a field, at the column that holds it or, where the file has none, should. */
export function noteAt({ row, lines }: Entry, status: Note['status'], error: FieldError): Note {
  const root = rootKey(error);
  if (root !== error.field && saysAnything(row.values[root])) {
    return { row, status, column: root, message: `${countedFromOne(error.field)}: ${error.message}` };
  }
  return { row, status, column: columnAt(error.field, lines) || undefined, message: error.message };
}

/** The values that a new order is given. An empty cell takes the default, while JSON can say `null` and mean it. */
export function givenValues({ row, values }: Entry): SheetValues {
  const given = Object.entries(values).filter(([, value]) => value === false || value === 0 || saysAnything(value));
  const cleared = row.file.isJson ? Object.entries(values).filter(([, value]) => value === null) : [];
  return Object.fromEntries([...given, ...cleared]);
}

/** Less the one that `--rejects` adds. */
const unknownHeaders = ({ otherHeaders }: InputFile): string[] => otherHeaders.filter((header) => header !== 'Reason');

/** Refuses a header that looks like a slip for a column which the file lacks: its values would be lost unseen. */
export function refuseMisspelt(file: InputFile): void {
  const { name, headers } = file;
  const absent = Object.keys(orderSheet.columns).filter((key) => !headers.has(key));
  const errors = unknownHeaders(file).flatMap((header) => {
    const meant = nearest(header, Object.keys(orderSheet.columns));
    const isSlip = meant && absent.includes(meant) && header.length > 4 && Math.abs(meant.length - header.length) < 3;
    return isSlip ? { field: keyAsPath(header), message: `Unknown key. Did you mean ${meant}?` } : [];
  });
  if (errors.length === 0) return;
  throw new PlannerError('invalid', `${name} has a column that an order does not have.`, {
    errors,
    hint: 'Rename or delete it. "planner imports template orders" shows the columns.',
  });
}

export function ignoredColumns(row: OrderRow): Note[] {
  const ignored = unknownHeaders(row.file);
  if (ignored.length === 0) return [];
  const names = ignored.map((header) => JSON.stringify(header.slice(0, 60).toWellFormed())).join(', ');
  return [{ row, status: 'warning', message: `These columns are not read, in any row: ${names}.` }];
}
