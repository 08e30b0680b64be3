import { cellWidth, pad, safeText, truncate } from '../terminal/text.ts';
import type { Tone } from './view.ts';

/** Text that is safe for a terminal, and how it should strike the eye. */
export interface Run {
  text: string;
  style?: Tone | 'heading';
}

/** One line of a drawing. A command prints it, and a screen can scroll it. */
export type Row = Run[];

export function fitted(text: string, width: number, align?: 'right'): string {
  return pad(truncate(safeText(text), width), width, align);
}

/** One line, cut to the width if there is one. */
export function lineOf(text: string, width: number | undefined, style?: Run['style']): Row {
  return [{ text: truncate(safeText(text), width ?? Infinity), style }];
}

/** The last resort, for a terminal too narrow for what cannot be left out. */
export function clipped(row: Row, width = Infinity): Row {
  let left = width;
  return row.flatMap((run) => {
    const text = truncate(run.text, left);
    left = text === run.text ? left - cellWidth(text) : 0;
    return text ? [{ ...run, text }] : [];
  });
}

/** Parts joined into as many lines as they need. A part is never split. */
export function wrapped(parts: string[], width: number | undefined, indent = '', style?: Run['style']): Row[] {
  const lines: string[] = [];
  for (const part of parts.map(safeText)) {
    const longer = `${lines.at(-1)} ${part}`;
    if (lines.length > 0 && cellWidth(longer) <= (width ?? Infinity)) lines[lines.length - 1] = longer;
    else lines.push(indent + part);
  }
  return lines.map((line) => lineOf(line, width, style));
}

export function withCommas(parts: string[]): string[] {
  return parts.map((part, index) => (index < parts.length - 1 ? `${part},` : part));
}
