import type { SheetValue } from './write.ts';

/** One CSV record. Unless `raw`, text that a spreadsheet program would run as a formula gets a leading apostrophe. */
export function csvLine(values: SheetValue[], options: { raw?: boolean } = {}): string {
  return `${values.map((value) => csvField(value, options.raw)).join(',')}\n`;
}

export function csvField(value: SheetValue, raw = false): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = !raw && /^'*[=+\-@\t\r]/.test(value) ? `'${value}` : value;
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Takes off the apostrophe that `csvLine` adds. */
export function withoutGuard(text: string): string {
  return text[0] === "'" && /^'+[=+\-@\t\r]/.test(text) ? text.slice(1) : text;
}
