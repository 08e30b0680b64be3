import { type ReactNode, useMemo } from 'react';
import type { Order } from '../../api/order.ts';
import { orders } from '../../resources/orders.ts';
import { measure } from '../components/grid.ts';
import { wideTerminal } from '../components/layout.ts';
import { listLines, listNote } from '../components/list.ts';
import { orderLines, orderTitle } from '../components/order-details.ts';
import { inside, type Pane, Panes } from '../components/panes.tsx';
import { keyOf } from '../keys.ts';
import type { ListState } from '../state/list.ts';
import type { Size } from '../terminal/painter.ts';

const rowsMeasured = 100;

interface Props {
  title: string;
  list: ListState<Order>;
  /** What to try when the list is empty. */
  advice: string;
  size: Size;
}

export function OrdersView({ title, list, advice, size: { width, height } }: Props): ReactNode {
  const measured = useMemo(() => measure(orders.columns, list.rows.slice(0, rowsMeasured)), [list.rows]);
  const order = list.rows[list.cursor.index];
  const sideWidth = order && width >= wideTerminal ? Math.min(70, Math.round(width * 0.37)) : 0;
  const size = { width: width - sideWidth, height };
  const look = { view: orders, measured, empty: { title: 'No orders found', advice } };

  const panes: Pane[] = [
    { title, note: listNote(list, orders.noun), width: size.width, lines: listLines(list, look, inside(size)) },
  ];
  if (order && sideWidth) panes.push(sidePane(order, { width: sideWidth, height }));
  return <Panes panes={panes} height={height} />;
}

function sidePane(order: Order, size: Size): Pane {
  const room = inside(size);
  const lines = orderLines(order, room.width);
  const note = `${keyOf('open')} for ${lines.length > room.height ? 'the rest' : 'its history'}`;
  return { title: orderTitle(order), note, width: size.width, lines };
}
