import { PlannerError } from '../../domain/errors.ts';
import { limits } from '../limits.ts';
import { cellAddress, columnLetters } from '../rows.ts';
import type { SheetColumn, SheetContent, SheetValue } from '../write.ts';
import { isDecimalText, wallClock } from '../written-values.ts';
import { declaration, namespace, styleIds } from './package-parts.ts';
import { inlineText, type TextCells } from './text-cells.ts';

const usualWidths = { text: 18, number: 12, date: 12, datetime: 18 };
const frozenHeader = '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>';

export function tooManyRows(count: number): PlannerError | undefined {
  return count < limits.rows ? undefined : tooBig('The export has more than the limit of 1,048,576 rows an xlsx sheet');
}

/** A column, with the start of its cells' XML. */
type Placed = Pick<SheetColumn, 'type' | 'header'> & { opening: string };
const openingOf = (column: number): string => `<c r="${columnLetters(column)}`;

/** A batch of rows at a time. */
export async function* sheetXml(
  { columns, rows }: SheetContent,
  texts: TextCells,
  validations: string,
): AsyncIterable<string> {
  const placed = columns.map(({ type, header }, index) => ({ type, header, opening: openingOf(index) }));
  const headers = placed.map(({ header, opening }) => `${opening}1${inlineText(header, styleIds.header)}`);
  yield `${declaration}<worksheet ${namespace}>
<sheetViews><sheetView tabSelected="1" workbookViewId="0">${frozenHeader}</sheetView></sheetViews>
<cols>${columns.map(columnXml).join('')}</cols><sheetData><row r="1">${headers.join('')}</row>`;

  let last = 1;
  for await (const batch of rows) {
    const refusal = tooManyRows(last - 1 + batch.length);
    if (refusal) throw refusal;
    if (batch.length > 0) yield batch.map((values) => rowXml(values, String(++last), placed, texts)).join('');
  }
  yield `</sheetData><autoFilter ref="A1:${cellAddress(columns.length - 1, last)}"/>${validations}</worksheet>`;
}

/** A sheet with a column for each list. */
export function listsXml(lists: (readonly string[])[]): string {
  const rows = Array.from({ length: Math.max(...lists.map((list) => list.length)) }, (_, row) => {
    const cells = lists.map(({ [row]: text }, index) => text && openingOf(index) + (row + 1) + inlineText(text));
    return `<row r="${row + 1}">${cells.join('')}</row>`;
  });
  return `${declaration}<worksheet ${namespace}><sheetData>${rows.join('')}</sheetData></worksheet>`;
}

function columnXml({ header, type = 'text', width, entry }: SheetColumn, index: number): string {
  const shown = Math.min(60, Math.max(width ?? usualWidths[type], header.length + 4));
  const style = entry ? ` style="${styleIds[type]}"` : '';
  return `<col min="${index + 1}" max="${index + 1}" width="${shown}" customWidth="1"${style}/>`;
}

function rowXml(values: SheetValue[], row: string, columns: Placed[], texts: TextCells): string {
  let xml = `<row r="${row}">`;
  for (let index = 0; index < columns.length; index++) {
    const value = values[index];
    if (value === null || value === undefined || value === '') continue;
    const { type, header, opening } = columns[index] as Placed;
    if (typeof value === 'string' && value.length > limits.cellCharacters) {
      throw tooBig(`${header} in row ${row} is longer than the limit of 32,767 characters an xlsx cell`);
    }
    const typed = typedValue(value, type);
    xml += opening + row;
    if (typed === undefined) xml += texts.rest(index, String(value));
    else if (typeof typed === 'boolean') xml += `" t="b"><v>${Number(typed)}</v></c>`;
    else xml += `" s="${styleIds[type ?? 'number']}"><v>${typed}</v></c>`;
  }
  return `${xml}</row>`;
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

function tooBig(message: string): PlannerError {
  return new PlannerError('invalid', message, { hint: 'Export as CSV, or narrow the export with a filter.' });
}
