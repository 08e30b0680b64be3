import { countedFromOne } from '../../domain/errors.ts';
import { readFields } from '../../domain/fields.ts';
import { whyDigitsLost } from '../../domain/imports/digits-cell.ts';
import { type ImportKind, type SourcesOf, sourcesOf } from '../../domain/imports/kinds.ts';
import type { ImportOptions } from '../../domain/imports/options.ts';
import {
  type Columns,
  headersOf,
  type InputFile,
  type KeyedRows,
  type KeyedRowsOf,
  type RowsOf,
} from '../../domain/imports/source.ts';
import { isStorable } from '../../domain/text.ts';
import { DateColumn } from '../../sheets/dates.ts';
import { NumberColumn } from '../../sheets/numbers.ts';
import { PackedTexts } from '../../sheets/packed-texts.ts';
import { cellAddress, isJson } from '../../sheets/rows.ts';
import { openTable, type TableRow } from '../../sheets/table.ts';
import type { AssignedFile } from './assign-files.ts';
import { PackedRows } from './packed-rows.ts';

export interface ReadFile {
  key: string;
  file: InputFile;
  rows: PackedRows;
}

const unstorable = 'Holds a NUL or a broken character. Type the cell again, or export the file again as UTF-8.';

type Cells = Pick<TableRow, 'number' | 'values' | 'kinds' | 'problems'>;

/** Finds a file's header, and reads each cell as its column's field does. */
export async function readRows(
  { key, source, file: upload }: AssignedFile,
  options: ImportOptions,
  advance: (rows: number, total: number) => void,
): Promise<ReadFile> {
  const table = await openTable(upload, headersOf(source), { sheet: options.sheet ?? undefined });
  const headers = new Map([...table.present].map(([name, index]) => [name, table.header.cells[index]?.trim() ?? name]));
  const taken = new Set(table.present.values());
  const otherHeaders = table.header.cells.flatMap((cell, index) => (!taken.has(index) && cell.trim()) || []);
  const file = {
    name: upload.name,
    sheet: table.sheet,
    source,
    headers,
    otherHeaders,
    isJson: isJson(table.format),
    unreadSheets: await table.alikeSheets(),
  };
  const columns: Columns = Object.fromEntries(Object.entries(source.columns).filter(([name]) => headers.has(name)));
  const conventions = { decimal: options.decimal ?? undefined, dateOrder: options.dateOrder ?? undefined };
  const converters = Object.entries(columns).flatMap(([name, { cells }]) =>
    cells ? { name, converter: cells === 'number' ? new NumberColumn(conventions) : new DateColumn(conventions) } : [],
  );

  const rows = new PackedRows(file);

  function add({ number, values: cells, kinds, problems }: Cells): void {
    for (const { name, converter } of converters) {
      if (cells[name] === undefined || problems.some(({ column }) => column === name)) continue;
      const hasTime = converter instanceof DateColumn && columns[name]?.cells === 'datetime';
      const { value, problem } = hasTime
        ? converter.convertWithTime(cells[name])
        : converter.convert(cells[name], kinds[name]);
      cells[name] = value ?? '';
      const address = cellAddress(table.present.get(name) ?? 0, number);
      if (problem) problems.push({ column: name, message: `Cell ${address}: ${problem}` });
    }
    for (const name in cells) {
      const text = cells[name] ?? '';
      // U+FFFD is what an earlier program left of a letter that it could not read.
      if (!isStorable(text) || text.includes('\uFFFD')) problems.push({ column: name, message: unstorable });
      // A spreadsheet program turns a typed "1-2" or "05-12" into a date, and what was typed is lost.
      if (kinds[name] === 'date' && !columns[name]?.cells) {
        problems.push({ column: name, message: `Holds the date ${text}. Format the cell as text, and type it again.` });
      }
    }

    const { values, errors } = readFields(columns, cells);
    for (const name in values) {
      const value = values[name];
      if (typeof value !== 'string' || columns[name]?.cells) continue;
      const kind = kinds[name];
      const message = (kind === 'rounded' || (kind === 'number' && !file.isJson)) && whyDigitsLost(value, kind);
      if (message) problems.push({ column: name, message });
    }
    for (const { column } of problems) if (column) delete values[column];
    for (const { field, message } of errors) {
      if (!problems.some(({ column }) => column === field))
        problems.push({ column: Object.hasOwn(columns, field) ? field : countedFromOne(field), message });
    }
    rows.add(number, values, problems);
  }

  // The last cell of a column can settle how its first is read.
  const waiting = new PackedTexts();
  for await (const batch of table.rows({ usedOnly: true })) {
    for (const { number, values, kinds, problems } of batch) {
      for (const { name, converter } of converters) converter.observe(values[name], kinds[name]);
      if (converters.length > 0) waiting.add(JSON.stringify({ number, values, kinds, problems }));
      else add({ number, values, kinds, problems });
    }
    const read = rows.length + waiting.count;
    advance(read, Math.max(read, table.expectedRows()));
  }
  for (let index = 0; index < waiting.count; index++) add(JSON.parse(waiting.textAt(index)));
  return { key, file, rows };
}

const noRows: KeyedRows<never> = { length: 0, keys: () => [], has: () => false, get: () => [] };

/** The rows of each of a kind's sources, as `Importer.compare` takes them. */
export function rowsBySource<Kind extends ImportKind>(
  kind: Kind,
  files: ReadFile[],
): { rows: RowsOf<SourcesOf<Kind>>; keyed: KeyedRowsOf<SourcesOf<Kind>> } {
  const [rows, keyed] = [{}, {}];
  for (const key of Object.keys(sourcesOf(kind))) {
    const packed = files.find((file) => file.key === key)?.rows;
    let all: object[] | undefined;
    Object.defineProperty(rows, key, { enumerable: true, get: () => (all ??= packed?.all() ?? []) });
    Reflect.set(keyed, key, packed ?? noRows);
  }
  // Each file was read by the columns of its source, which the types cannot follow through the keys.
  return { rows: rows as RowsOf<SourcesOf<Kind>>, keyed: keyed as KeyedRowsOf<SourcesOf<Kind>> };
}
