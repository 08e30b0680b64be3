import type { Tone } from '../../resources/view.ts';
import { cellWidth, safeText, truncate } from '../../terminal/text.ts';

export interface Style {
  tone?: Tone;
  bold?: boolean;
  inverse?: boolean;
  underline?: boolean;
}

export interface Span extends Style {
  text: string;
}

/** One line of the screen. Its text may be anyone's: `fitted` makes it safe. */
export type Spans = Span[];

export const muted = (text: string): Span => ({ text, tone: 'muted' });
export const bold = (text: string): Span => ({ text, bold: true });
export const space = (cells: number): Span => ({ text: ' '.repeat(Math.max(0, cells)) });

export function widthOf(line: Spans): number {
  return line.reduce((width, { text }) => width + cellWidth(safeText(text)), 0);
}

/** Safe text of at most `width` cells. */
export function clip(line: Spans, width: number): Spans {
  const kept: Spans = [];
  let left = width;
  for (const span of line) {
    const whole = safeText(span.text);
    const text = truncate(whole, left);
    kept.push({ ...span, text });
    if (text !== whole) break;
    left -= cellWidth(text);
  }
  return kept;
}

/** Safe text of exactly `width` cells. */
export function fitted(line: Spans, width: number): Spans {
  const kept = clip(line, width);
  return [...kept, space(width - widthOf(kept))];
}

/** `left` gives way to `right`. */
export function spread(left: Spans, right: Spans, width: number): Spans {
  return fitted([...fitted(left, Math.max(0, width - widthOf(right))), ...right], width);
}
