import { PassThrough } from 'node:stream';
import { plainDecimal } from '../domain/exponents.ts';
import { csvLine, looksGarbled, withoutGuard } from './csv-line.ts';
import { isJson, type Row } from './rows.ts';
import type { Table } from './table.ts';
import { membersOf } from './text/json.ts';
import { type SheetValue, writeSheet } from './write.ts';

interface Excerpt {
  /** The header of the added column. It replaces a last column of that name, as in an excerpt of an excerpt. */
  header: string;
  /** What the added column says, by the number of each row to copy. */
  remarks: ReadonlyMap<number, string>;
}

/** A file of some rows of a table, in its format, with all its columns and one more. */
export function excerptOf(table: Table, { header, remarks }: Excerpt): AsyncIterable<Uint8Array> {
  if (isJson(table.format)) return objectsOf(table, { header, remarks });
  const all = table.header.cells;
  const width = all.findLastIndex((cell) => cell.trim() !== '') + 1;
  const kept = all[width - 1] === header ? width - 1 : width;
  const valuesOf = ({ cells, kinds }: Row, remark: string): SheetValue[] => {
    const value = (index: number): SheetValue => {
      const cell = cells[index] ?? '';
      if (kinds?.[index] === 'number' && plainDecimal(String(Number(cell))) === cell) return Number(cell);
      // `csvLine` puts back only the guard of a formula.
      return table.format === 'text' && !looksGarbled(cell) ? withoutGuard(cell) : cell;
    };
    // Cells beyond the header stay beyond it, so that a row out of line is refused until it is mended.
    const beyond = cells.slice(width).some(Boolean) ? cells.slice(width) : [];
    return [...Array.from({ length: kept }, (_, index) => value(index)), remark, ...beyond];
  };
  async function* rows(): AsyncIterable<SheetValue[][]> {
    for await (const batch of table.rows()) {
      yield batch.flatMap(({ number, raw }) => (remarks.has(number) ? [valuesOf(raw, remarks.get(number) ?? '')] : []));
    }
  }
  const headers = valuesOf(table.header, header).map(String);

  if (table.format === 'text') {
    // A spreadsheet program that writes semicolons would open commas as a single column.
    const style = { semicolons: table.delimiter === ';' };
    async function* chunks(): AsyncIterable<Uint8Array> {
      yield Buffer.from(`\uFEFF${csvLine(headers, style)}`);
      for await (const batch of rows()) yield Buffer.from(batch.map((row) => csvLine(row, style)).join(''));
    }
    return chunks();
  }
  const columns = headers.map((text, index) => ({ header: text, width: index === kept ? 80 : undefined }));
  const out = new PassThrough();
  writeSheet(out, { format: 'xlsx', name: table.sheet, columns, rows: rows() }).catch((error: Error) =>
    out.destroy(error),
  );
  return out;
}

/** Each object keeps its own keys: in a sheet, one that it lacks would be an empty cell, and clear a value. */
async function* objectsOf(table: Table, { header, remarks }: Excerpt): AsyncIterable<Uint8Array> {
  const [start, between, end] = table.format === 'json' ? ['[\n', ',\n', '\n]\n'] : ['', '\n', '\n'];
  let before = '';
  yield Buffer.from(start);
  for await (const batch of table.rows()) {
    for (const { number, raw } of batch.filter(({ number }) => remarks.has(number))) {
      const own = membersOf(raw.json ?? '{}').filter(([key]) => key !== header);
      const members = [...own, [header, JSON.stringify(remarks.get(number))]];
      yield Buffer.from(`${before}{${members.map(([key, value]) => `${JSON.stringify(key)}: ${value}`).join(', ')}}`);
      before = between;
    }
  }
  yield Buffer.from(end);
}
