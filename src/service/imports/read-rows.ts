import { readFields } from '../../domain/fields.ts';
import type { ImportOptions } from '../../domain/imports/options.ts';
import {
  type Columns,
  headersOf,
  type InputFile,
  type InputRow,
  type RowProblem,
} from '../../domain/imports/source.ts';
import { DateColumn } from '../../sheets/dates.ts';
import { NumberColumn } from '../../sheets/numbers.ts';
import { cellAddress } from '../../sheets/rows.ts';
import { openTable, type TableRow } from '../../sheets/table.ts';
import type { AssignedFile } from './assign-files.ts';

export interface ReadFile {
  key: string;
  file: InputFile;
  rows: InputRow[];
}

type Cells = Pick<TableRow, 'number' | 'values' | 'kinds' | 'problems'>;

const noProblems: readonly RowProblem[] = [];

/** Finds a file's header, and reads each cell as its column's field does. */
export async function readRows({ key, source, file: upload }: AssignedFile, options: ImportOptions): Promise<ReadFile> {
  const table = await openTable(upload, headersOf(source), { sheet: options.sheet ?? undefined });
  const headers = new Map([...table.present].map(([name, index]) => [name, table.header.cells[index]?.trim() ?? name]));
  const file = { name: upload.name, sheet: table.sheet, source, headers, unreadSheets: await table.alikeSheets() };
  const columns: Columns = Object.fromEntries(Object.entries(source.columns).filter(([name]) => headers.has(name)));
  const conventions = { decimal: options.decimal ?? undefined, dateOrder: options.dateOrder ?? undefined };
  const converters = Object.entries(columns).flatMap(([name, { cells }]) =>
    cells ? { name, converter: cells === 'number' ? new NumberColumn(conventions) : new DateColumn(conventions) } : [],
  );

  function typed({ number, values: cells, kinds, problems }: Cells): InputRow {
    for (const { name, converter } of converters) {
      if (cells[name] === undefined || problems.some(({ column }) => column === name)) continue;
      const { value, problem } = converter.convert(cells[name], kinds[name]);
      cells[name] = value ?? '';
      const address = cellAddress(table.present.get(name) ?? 0, number);
      if (problem) problems.push({ column: name, message: `Cell ${address}: ${problem}` });
    }
    for (const name in cells) {
      const text = cells[name] ?? '';
      if (!isStorable(text)) problems.push({ column: name, message: unstorable });
      // A spreadsheet program turns a typed "1-2" or "05-12" into a date, and what was typed is lost.
      if (kinds[name] === 'date' && !columns[name]?.cells) {
        problems.push({ column: name, message: `Holds the date ${text}. Format the cell as text, and type it again.` });
      }
    }

    const { values, errors } = readFields(columns, cells);
    for (const { column } of problems) if (column) delete values[column];
    for (const { field, message } of errors) {
      if (!problems.some(({ column }) => column === field)) problems.push({ column: field, message });
    }
    return { file, number, values, problems: problems.length > 0 ? problems : noProblems };
  }

  const rows: InputRow[] = [];
  // The last cell of a column can settle how its first is read.
  const waiting: Cells[] = [];
  for await (const batch of table.rows({ usedOnly: true })) {
    for (const { number, values, kinds, problems } of batch) {
      for (const { name, converter } of converters) converter.observe(values[name], kinds[name]);
      if (converters.length > 0) waiting.push({ number, values, kinds, problems });
      else rows.push(typed({ number, values, kinds, problems }));
    }
  }
  return { key, file, rows: converters.length > 0 ? waiting.map(typed) : rows };
}

const unstorable = 'Holds a NUL or a broken character. Type the cell again, or export the file again as UTF-8.';

/** PostgreSQL refuses NUL, and U+FFFD is what an earlier program left of a letter that it could not read. */
function isStorable(text: string): boolean {
  return !text.includes('\0') && !text.includes('\uFFFD') && text.isWellFormed();
}
