import { PassThrough, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { CellValue, Style, Worksheet } from 'exceljs';
import { PlannerError } from '../../domain/errors.ts';
import { limits } from '../limits.ts';
import { cellAddress } from '../rows.ts';
import type { SheetColumn, SheetContent, SheetValue } from '../write.ts';
import { isDecimalText, wallClock } from '../written-values.ts';
import { addDropDowns } from './drop-downs.ts';
import { escapeText } from './escapes.ts';

// exceljs caches styles by identity, so every cell of a type shares one object.
const styles = {
  header: { font: { name: 'Calibri', size: 11, bold: true } },
  text: { numFmt: '@' },
  number: {},
  date: { numFmt: 'yyyy-mm-dd' },
  datetime: { numFmt: 'yyyy-mm-dd hh:mm' },
} satisfies Record<string, Partial<Style>>;

const usualWidths = { text: 18, number: 12, date: 12, datetime: 18 };

export async function writeXlsx(out: Writable, sheet: SheetContent): Promise<void> {
  const zipped = new PassThrough();
  const delivered = pipeline(zipped, out);
  const filled = fill(zipped, sheet).catch((error: Error) => {
    zipped.destroy(error);
    throw error;
  });
  await Promise.all([delivered, filled]);
}

async function fill(zipped: PassThrough, { name, columns, rows }: SheetContent): Promise<void> {
  const workbook = await newWorkbook(zipped);
  workbook.creator = 'planner';
  workbook.lastModifiedBy = 'planner';
  const worksheet = workbook.addWorksheet(sheetName(name), { views: [{ state: 'frozen', ySplit: 1 }] });
  worksheet.columns = columns.map(({ header, type = 'text', width, entry }) => ({
    ...(entry && { style: styles[type] }),
    width: width ?? Math.min(60, Math.max(usualWidths[type], header.length + 4)),
  }));

  const header = worksheet.getRow(1);
  columns.forEach((column, index) => {
    Object.assign(header.getCell(index + 1), { value: textValue(column.header), style: styles.header });
  });
  header.commit();

  let number = 1;
  for await (const batch of rows) {
    if (number + batch.length > limits.rows) {
      throw tooBig('The export has more than the limit of 1,048,576 rows an xlsx sheet');
    }
    for (const values of batch) addRow(worksheet, ++number, values, columns);
    await compressed(worksheet, zipped);
    if (zipped.destroyed) return;
  }
  if (columns.length > 0) worksheet.autoFilter = `A1:${cellAddress(columns.length - 1, number)}`;
  addDropDowns(workbook, worksheet, columns);
  await workbook.commit();
}

async function newWorkbook(zipped: PassThrough) {
  // The package's entry point also loads its readers, which takes time.
  const { default: WorkbookWriter } = await import('exceljs/lib/stream/xlsx/workbook-writer.js');
  // Its zip library calls the deprecated Buffer() on text, which makes Node print a warning from a bundle.
  class QuietWriter extends WorkbookWriter {
    // The first thing that the constructor adds to the zip.
    override addThemes(): Promise<void> {
      const { zip } = this as unknown as { zip: { append(source: unknown, entry: unknown): void } };
      const append = zip.append.bind(zip);
      zip.append = (source, entry) => append(typeof source === 'string' ? Buffer.from(source) : source, entry);
      return super.addThemes();
    }
  }
  return new QuietWriter({ stream: zipped, useSharedStrings: false, useStyles: true });
}

function addRow(worksheet: Worksheet, number: number, values: SheetValue[], columns: SheetColumn[]): void {
  const row = worksheet.getRow(number);
  columns.forEach(({ type, header }, index) => {
    const value = values[index];
    if (value === null || value === undefined || value === '') return;
    if (typeof value === 'string' && value.length > limits.cellCharacters) {
      throw tooBig(`${header} in row ${number} is longer than the limit of 32,767 characters an xlsx cell`);
    }
    const typed = typedValue(value, type);
    const cell = row.getCell(index + 1);
    cell.value = typed ?? textValue(String(value));
    cell.style = styles[typed === undefined ? 'text' : (type ?? 'number')];
  });
  row.commit();
}

/** The value as a number, boolean or date cell holds it, or nothing when only text can hold it. */
function typedValue(value: string | number | boolean, type: SheetColumn['type']): number | boolean | undefined {
  if (type === 'text') return undefined;
  if (typeof value === 'boolean') return value;
  if (typeof value === 'number') return Number.isFinite(value) ? value : undefined;
  if (type === 'number') {
    const fits = isDecimalText(value) && Number(Number(value).toPrecision(15)) === Number(value);
    return fits ? Number(value) : undefined;
  }
  const clock = type && wallClock(value);
  if (!clock) return undefined;
  const serial = Date.parse(`${clock.date}T${type === 'date' ? '00:00:00' : clock.time}Z`) / 86_400_000 + 25_569;
  // Spreadsheet programs disagree about the days before March 1900.
  return serial >= 61 ? serial : undefined;
}

function textValue(value: string): CellValue {
  const text = escapeText(value);
  // exceljs marks white space as significant only in rich text.
  return /^\s|\n|\s$/.test(text) ? { richText: [{ text }] } : text;
}

/** exceljs ignores back-pressure. An empty write to the stream that it feeds returns once all before it is taken. */
function compressed(worksheet: Worksheet, zipped: PassThrough): Promise<void> {
  const [feed] = (worksheet as unknown as { stream: { pipes: [Writable] } }).stream.pipes;
  return new Promise((resolve) => {
    if (zipped.destroyed) return resolve();
    const done = () => {
      zipped.off('close', done);
      resolve();
    };
    zipped.on('close', done);
    feed.write(Buffer.alloc(0), done);
  });
}

/** Excel calls a workbook damaged when a sheet's name breaks its rules. */
function sheetName(name: string): string {
  const allowed = name.replace(/[\\/?*:[\]\p{Cc}]/gu, ' ').slice(0, 31);
  return allowed.toWellFormed().replace(/^[' ]+|[' ]+$/g, '') || 'Sheet1';
}

function tooBig(message: string): PlannerError {
  return new PlannerError('invalid', message, { hint: 'Export as CSV, or narrow the export with a filter.' });
}
