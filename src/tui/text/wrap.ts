import { cellWidth, safeText, truncate } from '../../terminal/text.ts';
import type { Spans, Style } from './spans.ts';

/** Safe lines of at most `width` cells, broken at spaces where there are any. */
export function wrap(text: string, width: number): string[] {
  return text.split(/\r?\n/).flatMap((paragraph) => {
    const lines: string[] = [];
    let rest = safeText(paragraph);
    while (cellWidth(rest) > width) {
      const fitting = truncate(`${rest}  `, Math.max(2, width) + 1).slice(0, -1);
      const lastSpace = rest.lastIndexOf(' ', fitting.length);
      const [nextWord = ''] = rest.slice(lastSpace + 1).split(' ', 1);
      const breaksWell = lastSpace > fitting.length / 3 || (lastSpace > 0 && cellWidth(nextWord) <= width);
      const end = Math.max(1, breaksWell ? lastSpace : fitting.length);
      lines.push(rest.slice(0, end));
      rest = rest.slice(end).trimStart();
    }
    return rest || lines.length === 0 ? [...lines, rest] : lines;
  });
}

export function paragraph(text: string | undefined, width: number, style: Style = {}): Spans[] {
  return text ? wrap(text, width).map((line) => [{ ...style, text: line }]) : [];
}
