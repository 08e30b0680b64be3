import { type ReactNode, useMemo } from 'react';
import type { Order } from '../../api/order.ts';
import { counted } from '../../domain/text.ts';
import { orders } from '../../resources/orders.ts';
import type { Column } from '../../resources/view.ts';
import { measure } from '../components/grid.ts';
import { listLines, listNote } from '../components/list.ts';
import { inside, type Pane, Panes } from '../components/panes.tsx';
import { type ActionName, keyOf } from '../keys.ts';
import type { Labels } from '../shell/layers.ts';
import type { Peeked } from '../state/history-peek.ts';
import type { ListState } from '../state/list.ts';
import { filterTexts, type OrderQuery, sortLabels } from '../state/order-query.ts';
import type { Selection } from '../state/selection.ts';
import type { Size } from '../terminal/painter.ts';
import { muted, type Spans, spread, widthOf } from '../text/spans.ts';
import { paragraph } from '../text/wrap.ts';
import { orderPane, type PaneChoice, splitOf } from './orders-pane.ts';

const rowsMeasured = 100;
const paneHints: Record<PaneChoice, string> = { none: 'details', details: 'history', history: 'no pane' };
const orderColumns: Column<Order>[] = [
  ...orders.columns,
  { header: 'Applicator', text: (order) => order.applicator?.name, shrinks: true, optional: true },
];

export interface OrdersLook {
  query: OrderQuery;
  list: ListState<Order>;
  selection: Selection;
  pane: PaneChoice;
}

interface Props extends OrdersLook {
  title: string;
  /** What to try when the list is empty. */
  advice: string;
  historyOf(order: Order): Peeked;
  size: Size;
}

function hints(labels: Labels): Spans {
  return Object.entries(labels).flatMap(([name, label], index) => [
    { text: `${index > 0 ? '  ' : ''}${keyOf(name as ActionName)}`, tone: 'active' },
    muted(` ${label}`),
  ]);
}

function filterLines(query: OrderQuery, width: number): Spans[] {
  const text = filterTexts(query)
    .map((each) => `${each.label}: ${each.text}`)
    .join(' · ');
  const keys = hints({ filterOrders: 'change', clearOrderFilters: 'clear' });
  const lines = paragraph(text, width - widthOf(keys) - 2, { tone: 'warning' });
  return lines.map((line, row) => (row === 0 ? spread(line, keys, width) : line));
}

function selectionLine({ count, isAllMatches }: Selection, width: number): Spans {
  const text = `${counted(count, 'order')} selected${isAllMatches ? ': all matches' : ''}`;
  const keys = hints({
    orderMenu: 'actions',
    ...(!isAllMatches && { selectAllOrders: 'all matches' }),
    unselectOrders: 'none',
  });
  return spread([{ text, bold: true, tone: 'active' }], keys, width);
}

/** What is selected and what is filtered, or else how to do either. The header and a row keep their place. */
function headLines({ query, selection, pane }: OrdersLook, { width, height }: Size): Spans[] {
  const said = [...(selection.count > 0 ? [selectionLine(selection, width)] : []), ...filterLines(query, width)];
  const keys = { filterOrders: 'filter', status: 'status', filterPeriod: 'period', sortOrders: 'sort' };
  const lines =
    said.length > 0 ? said : [hints({ ...keys, selectOrder: 'select', orderPane: paneHints[pane], open: 'open' })];
  return lines.slice(0, Math.max(0, height - 2));
}

export function rowsInView(look: OrdersLook, size: Size): number {
  const room = inside(splitOf(look.pane, size).list);
  return room.height - headLines(look, room).length - 1;
}

function columnsOf({ query: { sort }, selection }: OrdersLook): Column<Order>[] {
  const columns = orderColumns.map((column) =>
    column.header === sortLabels[sort.field]
      ? { ...column, header: `${column.header} ${sort.dir === 'asc' ? '↑' : '↓'}`, optional: false }
      : column,
  );
  const tick: Column<Order> = {
    header: '',
    text: (order) => (selection.has(order) ? '[x]' : '[ ]'),
    tone: (order) => (selection.has(order) ? 'active' : 'muted'),
  };
  return selection.count > 0 ? [tick, ...columns] : columns;
}

export function OrdersView({ title, advice, historyOf, size, ...look }: Props): ReactNode {
  const { list, selection } = look;
  const widths = useMemo(() => measure(orderColumns, list.rows.slice(0, rowsMeasured)), [list.rows]);
  const order = list.rows[list.cursor.index];
  const split = splitOf(order ? look.pane : 'none', size);
  const room = inside(split.list);
  const head = headLines(look, room);
  const grid = {
    view: { ...orders, columns: columnsOf(look) },
    measured: selection.count > 0 ? [0, ...widths] : widths,
    empty: { title: 'No orders found', advice },
  };
  const lines = [...head, ...listLines(list, grid, { ...room, height: room.height - head.length })];
  const main: Pane = { title, note: listNote(list, orders.noun), width: split.list.width, lines };
  if (!order || !split.pane) return <Panes panes={[main]} height={size.height} />;

  const pane = orderPane(look.pane, order, historyOf, split.pane);
  const isBeside = pane.width < size.width;
  return (
    <Panes
      panes={isBeside ? [main, pane] : [{ ...main, under: { ...pane, height: split.pane.height } }]}
      height={size.height}
    />
  );
}
