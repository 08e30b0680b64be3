import type { Row } from '../../resources/drawing.ts';
import type { Column, Section, Text } from '../../resources/view.ts';
import { columnGap, fitColumns } from '../../terminal/columns.ts';
import { cellWidth, pad, safeText, truncate } from '../../terminal/text.ts';
import type { Paint } from './paint.ts';

export interface Surface {
  paint: Paint;
  /** The terminal's. Without one, nothing is cut. */
  width: number | undefined;
}

const textOf = (text: Text): string => safeText(String(text ?? ''));
const gap = ' '.repeat(columnGap);

/** Draws batch after batch. The first sets the widths, so that a list of any length needs no more memory than one. */
export function tableDrawer<Item>(columns: Column<Item>[], { paint, width }: Surface): (batch: Item[]) => string {
  let widths: number[] | undefined;

  const line = (cells: string[], style: (column: Column<Item>) => Parameters<Paint>[1]): string => {
    const drawn = columns.flatMap((column, index) => {
      const room = widths?.[index];
      if (!room) return [];
      const whole = cells[index] ?? '';
      const text = width && column.shrinks ? truncate(whole, room) : whole;
      return pad(text, room, column.align).replace(/\S.*\S|\S/, (visible) => paint(visible, style(column)));
    });
    return `${drawn.join(gap).trimEnd()}\n`;
  };

  return (batch) => {
    const rows = batch.map((item) => columns.map((column) => textOf(column.text(item))));
    let header = '';
    if (!widths) {
      const headers = columns.map((column) => column.header.toUpperCase());
      const wanted = headers.map((text, index) =>
        rows.reduce((widest, row) => Math.max(widest, cellWidth(row[index] ?? '')), text.length),
      );
      widths = width ? fitColumns(columns, wanted, width) : wanted;
      header = line(headers, () => 'heading');
    }
    return header + batch.map((item, index) => line(rows[index] ?? [], (column) => column.tone?.(item))).join('');
  };
}

/** One record in full. A line without text, and a section without lines, are left out. */
export function drawSections(sections: Section[], { paint }: Surface): string {
  const drawn = sections.flatMap(({ title, lines }) => {
    const shown = lines.filter(({ text }) => textOf(text) !== '');
    if (shown.length === 0) return [];
    const widest = Math.max(...shown.map(({ label }) => cellWidth(textOf(label))));
    const rows = shown.map(
      ({ label, text, tone }) =>
        `${title ? gap : ''}${paint(pad(textOf(label), widest), 'muted')}${gap}${paint(textOf(text), tone)}\n`,
    );
    return (title ? `${paint(textOf(title), 'heading')}\n` : '') + rows.join('');
  });
  return drawn.join('\n');
}

export function drawRows(rows: Row[], { paint }: Surface): string {
  const drawn = ({ text, style }: Row[number]): string => text.replace(/\S.*\S|\S/, (visible) => paint(visible, style));
  return rows.map((row) => `${row.map(drawn).join('').trimEnd()}\n`).join('');
}
