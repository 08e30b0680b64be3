import { looksRounded } from '../domain/exponents.ts';
import type { SheetValue } from './write.ts';

/** What a spreadsheet program writes for an error cell when it saves as text. */
export const errorText = /^#(N\/A|NV|REF!|BEZUG!|VALUE!|WERT!|DIV\/0!|NAME\?|NUM!|NULL!|SPILL!|CALC!)$/;

/** Text that would be read as a formula's error or a rounded number, or as such text with its guard. */
export function looksGarbled(text: string): boolean {
  const bare = text.replace(/^'+/, '');
  return errorText.test(bare) || looksRounded(bare);
}

/** One CSV record. Unless `raw`, text that a spreadsheet program would run as a formula gets a leading apostrophe. */
export function csvLine(values: SheetValue[], { raw = false, semicolons = false } = {}): string {
  return `${values.map((value) => csvField(value, raw, semicolons)).join(semicolons ? ';' : ',')}\n`;
}

export function csvField(value: SheetValue, raw = false, semicolons = false): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = !raw && /^'*[=+\-@\t\r]/.test(value) ? `'${value}` : value;
  return (semicolons ? /[";\r\n]/ : /[",\r\n]/).test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Takes off the apostrophe that `csvLine` adds. */
export function withoutGuard(text: string): string {
  return text[0] === "'" && (/^'+[=+\-@\t\r]/.test(text) || looksGarbled(text)) ? text.slice(1) : text;
}
