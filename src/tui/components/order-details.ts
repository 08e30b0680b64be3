import type { Order } from '../../api/order.ts';
import { statusLabel } from '../../domain/orders/status.ts';
import { orderHistory, orders } from '../../resources/orders.ts';
import type { Peeked } from '../state/history-peek.ts';
import type { Spans } from '../text/spans.ts';
import { detailLines } from './details.ts';
import { historyLines } from './history.ts';
import type { Sheet } from './side-pane.ts';

/** It stays in view when the details scroll. */
function orderTitle({ number, status }: Order): string {
  return `Order ${number} · ${statusLabel(status)}`;
}

function orderLines(order: Order, width: number): Spans[] {
  // The pane's own title already names the order.
  const sections = (orders.details?.(order) ?? []).map((each, index) => (index === 0 ? { lines: each.lines } : each));
  return detailLines(sections, width);
}

export function orderSheet(order: Order, history: () => Peeked): Sheet {
  return {
    name: `Order ${order.number}`,
    title: orderTitle(order),
    details: (width) => orderLines(order, width),
    history: (width) => historyLines(history(), orderHistory, width),
  };
}
