import type { Column } from '../../resources/view.ts';
import { columnGap, fitColumns } from '../../terminal/columns.ts';
import { cellWidth, pad, safeText, truncate } from '../../terminal/text.ts';
import { fitted, type Span, type Spans } from '../text/spans.ts';

const marker = '> ';

/** The row under the cursor has a mark as well as a bar, for terminals that show no styles. */
export function selectable(line: Spans, selected: boolean, width: number): Spans {
  if (!selected) return [{ text: ' '.repeat(marker.length) }, ...line];
  return fitted([{ text: marker }, ...line], width).map(({ text }) => ({ text, inverse: true, bold: true }));
}

function cellText<Item>(column: Column<Item>, item: Item): string {
  return safeText(String(column.text(item) ?? ''));
}

/** The cells that each column needs to show these rows whole. */
export function measure<Item>(columns: Column<Item>[], rows: Item[]): number[] {
  return columns.map((column) =>
    rows.reduce((widest, row) => Math.max(widest, cellWidth(cellText(column, row))), column.header.length),
  );
}

/** Leaves out the columns that would cross the edge even at their narrowest. */
function within(widths: number[], available: number): number[] {
  let end = -columnGap;
  return widths.map((cells) => {
    end += cells && cells + columnGap;
    return end <= available ? cells : 0;
  });
}

interface Grid<Item> {
  columns: Column<Item>[];
  /** Only the rows in view. */
  rows: Item[];
  selected: Item | undefined;
  /** The measure of rows out of view, which keeps the columns still while scrolling. */
  measured?: number[];
  width: number;
}

/** A header line, then a line a row. */
export function gridLines<Item>({ columns, rows, selected, measured = [], width }: Grid<Item>): Spans[] {
  const wanted = measure(columns, rows).map((cells, index) => Math.max(cells, measured[index] ?? 0));
  const available = width - marker.length;
  const widths = within(fitColumns(columns, wanted, available), available);
  const line = (cellOf: (column: Column<Item>) => Span): Spans =>
    columns.flatMap((column, index) => {
      const cells = widths[index];
      if (!cells) return [];
      const cell = cellOf(column);
      const gap = ' '.repeat(index === 0 ? 0 : columnGap);
      return { ...cell, text: gap + pad(truncate(cell.text, cells), cells, column.align) };
    });
  const header = line((column) => ({ text: column.header, bold: true }));
  const cellsOf = (row: Item): Spans => line((column) => ({ text: cellText(column, row), tone: column.tone?.(row) }));
  return [selectable(header, false, width), ...rows.map((row) => selectable(cellsOf(row), row === selected, width))];
}
