import type { HistoryEntry } from '../../api/history.ts';
import type { Order } from '../../api/order.ts';
import { statusLabel } from '../../domain/orders/status.ts';
import { orderHistory, orders } from '../../resources/orders.ts';
import { joinText } from '../../resources/view.ts';
import type { Spans } from '../text/spans.ts';
import { detailLines } from './details.ts';

/** It stays in view when the details scroll. */
export function orderTitle({ number, status }: Order): string {
  return `Order ${number} · ${statusLabel(status)}`;
}

export function orderLines(order: Order, width: number): Spans[] {
  // The pane's own title already names the order.
  const sections = (orders.details?.(order) ?? []).map((each, index) => (index === 0 ? { lines: each.lines } : each));
  return detailLines(sections, width);
}

export const historyTitle = 'History (UTC, newest first)';

export function historyLines(history: HistoryEntry[], width: number): Spans[] {
  const lines = history.toReversed().map((entry) => {
    const [when, action, user, ...rest] = orderHistory.columns.map((column) => column.text(entry));
    return { label: String(when), text: joinText('\n', `${action} by ${user}`, ...rest) };
  });
  return detailLines([{ lines }], width);
}
