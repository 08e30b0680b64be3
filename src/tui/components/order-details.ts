import type { Order } from '../../api/order.ts';
import { statusLabel } from '../../domain/orders/status.ts';
import { orderHistory, orders } from '../../resources/orders.ts';
import { untitledDetails } from '../../resources/view.ts';
import type { Peeked } from '../state/history-peek.ts';
import { detailLines } from './details.ts';
import { historyLines } from './history.ts';
import type { Sheet } from './side-pane.ts';

/** It stays in view when the details scroll. */
function orderTitle({ number, status }: Order): string {
  return `Order ${number} · ${statusLabel(status)}`;
}

export function orderSheet(order: Order, history: () => Peeked): Sheet {
  return {
    name: `Order ${order.number}`,
    title: orderTitle(order),
    details: (width) => detailLines(untitledDetails(orders, order), width),
    history: (width) => historyLines(history(), orderHistory, width),
  };
}
