import type { HistoryEntry } from '../../api/history.ts';
import type { Order } from '../../api/order.ts';
import { joinText } from '../../resources/view.ts';
import { layoutOf, wideTerminal } from '../components/layout.ts';
import { historyLines, historyTitle, orderLines, orderTitle } from '../components/order-details.ts';
import { inside, type Pane, Panes } from '../components/panes.tsx';
import { keyOf } from '../keys.ts';
import { openNewOrder } from '../order-form/open.ts';
import type { Screen } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { Latest } from '../shell/work.ts';
import { newer } from '../state/list.ts';
import { scroll } from '../state/scroll.ts';
import type { Size } from '../terminal/painter.ts';
import { bold } from '../text/spans.ts';
import { orderActions } from './order-actions.ts';

interface State {
  order: Order;
  history: HistoryEntry[];
  /** On a narrow terminal, the history has the screen to itself. */
  historyOnly?: boolean;
}

function reduce(state: State, read: Partial<State>): State {
  return { ...state, ...read, order: newer(state.order, read.order ?? state.order) };
}

function panesOf({ order, history, historyOnly }: State, size: Size): Pane[] {
  const title = orderTitle(order);
  const room = (width: number): number => inside({ ...size, width }).width;
  if (size.width < wideTerminal) {
    const width = room(size.width);
    const past = [[bold(historyTitle)], ...historyLines(history, width)];
    const lines = historyOnly ? past : [...orderLines(order, width), [], ...past];
    return [{ title, width: size.width, lines }];
  }
  const left = Math.ceil(size.width / 2);
  const right = size.width - left;
  return [
    { title, width: left, lines: orderLines(order, room(left)) },
    { title: historyTitle, width: right, lines: historyLines(history, room(right)) },
  ];
}

/** Shows `order` at once. With `reread`, it came from a list that may be old, and is read again. */
export function orderScreen(shell: Shell, order: Order, { reread = false } = {}): Screen {
  const { api } = shell.session;
  const { id } = order;
  const store = shell.store(reduce, { order, history: [] });
  const view = scroll(shell);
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
    actions() {
      const { body } = layoutOf(shell);
      const longest = Math.max(...panesOf(store.state, body).map(({ lines }) => lines.length));
      const moves = view.actions(longest, inside(body).height);
      function orderPane(): void {
        store.dispatch({ historyOnly: !store.state.historyOnly });
        moves.first?.();
      }
      return {
        ...moves,
        ...orderActions(shell, store.state.order),
        newOrder: () => openNewOrder(shell),
        orderPane: body.width < wideTerminal ? orderPane : undefined,
        refresh,
      };
    },
    render(size) {
      const { height } = inside(size);
      const other = store.state.historyOnly ? 'details' : 'history';
      const panes = panesOf(store.state, size).map(({ lines, ...pane }) => ({
        ...pane,
        lines: lines.slice(view.top(lines.length, height)),
        note: joinText(
          ' · ',
          size.width < wideTerminal && `${keyOf('orderPane')} ${other}`,
          view.note(lines.length, height),
        ),
      }));
      return <Panes panes={panes} height={size.height} />;
    },
  };
}
