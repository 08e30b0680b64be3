import { looksRounded } from '../domain/exponents.ts';
import { cleaned } from '../domain/imports/cell-text.ts';
import { withoutGuard } from './csv-line.ts';
import { FurnitureFilter } from './furniture.ts';
import { type Columns, HeaderMatcher } from './header.ts';
import { isUsable, type Location, locate, locateAlike, missingColumns, sheetsToSearch } from './locate.ts';
import { openWorkbook, type Workbook } from './read.ts';
import { refusal } from './refusals.ts';
import { type CellKind, cellAddress, isJson, type Row, type SheetFile } from './rows.ts';

export interface TableOptions {
  /** The sheet to read, even a hidden one. Only an xlsx has sheets. */
  sheet?: string;
}

export interface CellProblem<Key extends string> {
  /** Absent when the problem is with the row as a whole. */
  column?: Key;
  message: string;
}

export interface TableRow<Key extends string = string> {
  number: number;
  /** An empty cell or a JSON null is `''`. A column that the file lacks, or a key that the object lacks, is absent. */
  values: Partial<Record<Key, string>>;
  /** The columns whose cell was not plain text. */
  kinds: Partial<Record<Key, CellKind>>;
  problems: CellProblem<Key>[];
  /** Every cell as it was read, in line with the table's `header.cells`. */
  raw: Row;
}

export interface Table<Key extends string = string> {
  format: Workbook['format'];
  sheet: string;
  delimiter?: string;
  header: Row;
  /** The declared columns that the file has, each with its index in a raw row. */
  present: ReadonlyMap<Key, number>;
  /** An estimate, which improves as the rows are read. */
  expectedRows(): number;
  /** The other visible sheets that hold this table too. None when a sheet was asked for. */
  alikeSheets(): Promise<{ name: string; header: number }[]>;
  /** Reads from the top on each call. No batch is empty. `usedOnly` is quicker, and leaves `raw` incomplete. */
  rows(options?: { usedOnly?: boolean }): AsyncIterable<TableRow<Key>[]>;
}

export async function openTable<Key extends string>(
  file: SheetFile,
  columns: Columns<Key>,
  options: TableOptions = {},
): Promise<Table<Key>> {
  const matcher = new HeaderMatcher(columns);
  const workbook = await openWorkbook(file, { isLabel: (cell) => matcher.isLabel(cell) });
  const { format } = workbook;
  const sheets = sheetsToSearch(file.name, workbook, options.sheet);
  const location = await locate(sheets, matcher);
  if (!location) throw refusal(`${file.name} has no rows`, 'Check that this is the right file, or export it again.');
  if (!isUsable(location)) throw missingColumns(file.name, columns, location);
  return {
    format,
    sheet: location.sheet.name,
    delimiter: location.sheet.delimiter,
    header: location.header,
    present: location.positions,
    expectedRows: () => location.sheet.expectedRows - location.header.number,
    alikeSheets: async () =>
      (await locateAlike(sheets, matcher, location)).map(({ sheet, header }) => ({
        name: sheet.name,
        header: header.number,
      })),
    rows: ({ usedOnly = false } = {}) =>
      isJson(format) ? objectRows(location, matcher) : sheetRows(location, matcher, format, usedOnly),
  };
}

async function* sheetRows<Key extends string>(
  location: Location<Key>,
  matcher: HeaderMatcher<Key>,
  format: Workbook['format'],
  usedOnly: boolean,
): AsyncGenerator<TableRow<Key>[]> {
  const filter = new FurnitureFilter(location, matcher);
  const isCutShort = cutDetector(location.header);
  const places = [...location.positions].map(([column, index]) => ({ column, index }));
  let width: number | undefined;
  const keyed = (raw: Row) => {
    const row = keyedRow(raw, places, format === 'text');
    if (format === 'text' && overflows(raw, location.header, width)) row.problems.push({ message: overflowing });
    if (isCutShort(raw)) row.problems.push({ message: cutShort });
    return row;
  };
  for await (const batch of location.sheet.rows(usedOnly ? filter.wanted : undefined)) {
    const data = filter.dataIn(batch);
    if (data.length === 0) continue;
    width ??= usualWidth([location.header, ...data]);
    yield data.map(keyed);
  }
  const rest = filter.rest();
  if (rest.length > 0) yield rest.map(keyed);
}

/** Every object is data, and each may call a column by another of its labels. */
async function* objectRows<Key extends string>(
  { sheet, header, positions }: Location<Key>,
  matcher: HeaderMatcher<Key>,
): AsyncGenerator<TableRow<Key>[]> {
  const taken = new Set(positions.values());
  const spare = [...header.cells.entries()].filter(([index]) => !taken.has(index));
  const choices = [...positions].map(([column, first]) => ({
    column,
    indexes: [first, ...spare.filter(([, key]) => matcher.isLabel(key, column)).map(([index]) => index)],
  }));
  const placesIn = ({ kinds }: Row) =>
    choices
      .map(({ column, indexes }) => ({ column, index: indexes.find((index) => kinds?.[index] !== 'absent') ?? -1 }))
      .filter(({ index }) => index >= 0);
  const keyed = (raw: Row): TableRow<Key> => {
    const row = keyedRow(raw, placesIn(raw), false);
    for (const column of matcher.required) {
      if (row.values[column] === undefined) row.problems.push({ column, message: 'The object lacks this key: add it' });
    }
    return row;
  };
  for await (const batch of sheet.rows()) {
    if (batch[0]?.number !== header.number) yield batch.map(keyed);
  }
}

function keyedRow<Key extends string>(
  raw: Row,
  places: { column: Key; index: number }[],
  isGuarded: boolean,
): TableRow<Key> {
  const row: TableRow<Key> = { number: raw.number, values: {}, kinds: {}, problems: [], raw };
  for (const { column, index } of places) {
    const cell = raw.cells[index] ?? '';
    row.values[column] = cleaned(isGuarded ? withoutGuard(cell) : cell);
    const kind = isGuarded && looksRounded(cell.trim()) ? 'rounded' : raw.kinds?.[index];
    if (!kind) continue;
    row.kinds[column] = kind;
    if (kind === 'error' || kind === 'uncalculated') {
      const fault =
        kind === 'error'
          ? `holds the error ${cell}: mend its formula, or type the value`
          : 'is a formula with no value: open the file in a spreadsheet program and save it again';
      row.problems.push({ column, message: `Cell ${cellAddress(index, raw.number)} ${fault}` });
    }
  }
  return row;
}

const overflowing = 'The row has more cells than the header: put quotes around a value that holds the delimiter';
const cutShort =
  'The file ends in the middle of this row: export it again or, if it is whole, end it with a line break';

/** Some programs leave out a row's last empty cells, so a short last line is suspect only after nothing but full ones. */
function cutDetector(header: Row): (row: Row) => boolean {
  const width = lastFilled(header.cells) + 1;
  let onlyFullRows: boolean | undefined;
  return ({ cells, unended }) => {
    const isShort = cells.length < width;
    if (unended) return isShort && onlyFullRows === true;
    onlyFullRows = !isShort && onlyFullRows !== false;
    return false;
  };
}

const lastFilled = (cells: string[]): number => cells.findLastIndex((cell) => cell.trim() !== '');

/** Some programs end each row with a delimiter that the header lacks. */
function usualWidth(rows: Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || b - a)[0]?.[0] ?? 0;
}

/** An unquoted delimiter shifts every later value into the wrong column, even if only empty cells fall off the end. */
function overflows({ cells }: Row, header: Row, width = Number.POSITIVE_INFINITY): boolean {
  if (cells.length <= header.cells.length) return false;
  return cells.length > width || lastFilled(cells) > lastFilled(header.cells);
}
