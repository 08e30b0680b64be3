import { csvField, csvLine, looksGarbled } from '../csv-line.ts';
import type { SheetColumn, SheetContent, SheetValue } from '../write.ts';
import { isDecimalText, wallClock } from '../written-values.ts';

export async function* csvChunks({ columns, rows }: SheetContent): AsyncGenerator<string> {
  yield `\uFEFF${csvLine(columns.map((column) => column.header))}`;
  for await (const batch of rows) {
    if (batch.length === 0) continue;
    yield batch.map((row) => `${columns.map((column, index) => field(row[index], column)).join(',')}\n`).join('');
  }
}

function field(value: SheetValue, { type }: SheetColumn): string {
  const text = String(value ?? '');
  if (type === 'number' && isDecimalText(text)) {
    // 1.125 could be read back as a thousand and more; 1.1250 cannot.
    return /^-?[1-9]\d{0,2}\.\d{3}$/.test(text) ? `${text}0` : text;
  }
  if (type === 'text' && looksGarbled(text)) return `'${text}`;
  const clock = type === 'date' || type === 'datetime' ? wallClock(text) : undefined;
  if (clock) return type === 'date' ? clock.date : `${clock.date} ${clock.time}`;
  return csvField(value);
}
