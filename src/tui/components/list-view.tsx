import { type ReactNode, useMemo } from 'react';
import { counted } from '../../domain/text.ts';
import type { Column, View } from '../../resources/view.ts';
import { type ActionName, keyOf } from '../keys.ts';
import type { Labels } from '../shell/layers.ts';
import type { ListState } from '../state/list.ts';
import type { Size } from '../terminal/painter.ts';
import { muted, type Spans, spread, widthOf } from '../text/spans.ts';
import { paragraph } from '../text/wrap.ts';
import { measure } from './grid.ts';
import { listLines, listNote } from './list.ts';
import { inside, type Pane, Panes } from './panes.tsx';
import { type PaneChoice, type Sheet, sidePane, splitOf } from './side-pane.ts';

const rowsMeasured = 100;

export interface ListLook<Item> extends Pick<View<Item>, 'noun' | 'columns'> {
  title: string;
  list: ListState<Item>;
  sorted?: { header: string; dir: 'asc' | 'desc' };
  filters: { label: string; text: string }[];
  selection: { count: number; isAllMatches: boolean; has(item: Item): boolean };
  pane: PaneChoice;
  sheetOf(item: Item): Sheet;
  /** The keys to name while nothing is selected or filtered. */
  hints: Labels;
  /** Stands above the filters. */
  lead?(width: number): Spans[];
  /** What to say, and to try, when nothing matches. */
  empty: { title: string; advice: string };
}

export function hintLine(labels: Labels): Spans {
  return Object.entries(labels).flatMap(([name, label], index) => [
    { text: `${index > 0 ? '  ' : ''}${keyOf(name as ActionName)}`, tone: 'active' },
    muted(` ${label}`),
  ]);
}

function filterLines<Item>({ filters }: ListLook<Item>, width: number): Spans[] {
  const text = filters.map((each) => `${each.label}: ${each.text}`).join(' · ');
  const keys = hintLine({ filter: 'change', clearFilters: 'clear' });
  const lines = paragraph(text, width - widthOf(keys) - 2, { tone: 'warning' });
  return lines.map((line, row) => (row === 0 ? spread(line, keys, width) : line));
}

function selectionLines<Item>({ selection: { count, isAllMatches }, noun }: ListLook<Item>, width: number): Spans[] {
  if (count === 0) return [];
  const text = `${counted(count, ...noun)} selected${isAllMatches ? ': all matches' : ''}`;
  const keys = hintLine({ rowMenu: 'actions', ...(!isAllMatches && { selectAll: 'all matches' }), unselect: 'none' });
  return [spread([{ text, bold: true, tone: 'active' }], keys, width)];
}

function paneHint<Item>({ pane, list, sheetOf }: ListLook<Item>): string {
  const item = list.rows[list.cursor.index];
  if (pane === 'none') return 'details';
  return pane === 'details' && (!item || sheetOf(item).history) ? 'history' : 'no pane';
}

/** What is selected and what is filtered, or else how to do either. The header and a row keep their place. */
function headLines<Item>(look: ListLook<Item>, { width, height }: Size): Spans[] {
  const said = [...selectionLines(look, width), ...(look.lead?.(width) ?? []), ...filterLines(look, width)];
  const lines = said.length > 0 ? said : [hintLine({ ...look.hints, switchPane: paneHint(look), open: 'open' })];
  return lines.slice(0, Math.max(0, height - 2));
}

export function rowsInView<Item>(look: ListLook<Item>, size: Size): number {
  const room = inside(splitOf(look.pane, size).list);
  return room.height - headLines(look, room).length - 1;
}

function columnsOf<Item>({ columns, sorted, selection }: ListLook<Item>): Column<Item>[] {
  const marked = columns.map((column) =>
    column.header === sorted?.header
      ? { ...column, header: `${column.header} ${sorted.dir === 'asc' ? '↑' : '↓'}`, optional: false }
      : column,
  );
  const tick: Column<Item> = {
    header: '',
    text: (item) => (selection.has(item) ? '[x]' : '[ ]'),
    tone: (item) => (selection.has(item) ? 'active' : 'muted'),
  };
  return selection.count > 0 ? [tick, ...marked] : marked;
}

/** A grid under its filters, and a pane on the row at the cursor. */
export function ListView<Item>({ look, size }: { look: ListLook<Item>; size: Size }): ReactNode {
  const { list, selection, columns } = look;
  const widths = useMemo(() => measure(columns, list.rows.slice(0, rowsMeasured)), [columns, list.rows]);
  const item = list.rows[list.cursor.index];
  const split = splitOf(item ? look.pane : 'none', size);
  const room = inside(split.list);
  const head = headLines(look, room);
  const grid = {
    view: { columns: columnsOf(look) },
    measured: selection.count > 0 ? [0, ...widths] : widths,
    empty: look.empty,
  };
  const lines = [...head, ...listLines(list, grid, { ...room, height: room.height - head.length })];
  const main: Pane = { title: look.title, note: listNote(list, look.noun), width: split.list.width, lines };
  if (!item || !split.pane) return <Panes panes={[main]} height={size.height} />;

  const pane = sidePane(look.pane, look.sheetOf(item), split.pane);
  const isBeside = pane.width < size.width;
  return (
    <Panes
      panes={isBeside ? [main, pane] : [{ ...main, under: { ...pane, height: split.pane.height } }]}
      height={size.height}
    />
  );
}
