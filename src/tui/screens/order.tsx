import type { HistoryEntry } from '../../api/history.ts';
import type { Order } from '../../api/order.ts';
import { orderSheet } from '../components/order-details.ts';
import { openNewOrder } from '../order-form/open.ts';
import type { Screen } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { Latest } from '../shell/work.ts';
import { newer } from '../state/list.ts';
import { orderActions } from './order-actions.ts';
import { sheetView } from './sheet-view.tsx';

interface State {
  order: Order;
  history?: HistoryEntry[];
}

function reduce(state: State, read: Partial<State>): State {
  return { ...state, ...read, order: newer(state.order, read.order ?? state.order) };
}

/** Shows `order` at once. With `reread`, it came from a list that may be old, and is read again. */
export function orderScreen(shell: Shell, order: Order, { reread = false } = {}): Screen {
  const { api } = shell.session;
  const { id } = order;
  const store = shell.store(reduce, { order });
  const sheet = sheetView(shell, () => {
    const { history } = store.state;
    return orderSheet(store.state.order, () => history && { history });
  });
  const [orderReads, historyReads] = [new Latest(shell.host.work), new Latest(shell.host.work)];
  const failed = (error: unknown): void => shell.fail(error);

  function readHistory(): void {
    historyReads.ask({
      ask: () => api.orders.history({ id }),
      answered: (history) => store.dispatch({ history }),
      failed,
    });
  }

  function refresh(): void {
    orderReads.ask({ ask: () => api.orders.get({ id }), answered: (read) => shell.orderChanged(read), failed });
  }

  if (reread) refresh();
  else readHistory();

  return {
    subject: () => ({ order: store.state.order }),
    orderChanged(changed) {
      if (changed.id !== id) return;
      store.dispatch({ order: changed });
      readHistory();
    },
    actions: () => ({
      ...sheet.actions(),
      ...orderActions(shell, store.state.order),
      newOrder: () => openNewOrder(shell),
      refresh,
    }),
    render: sheet.render,
  };
}
