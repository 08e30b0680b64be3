import type { HistoryEntry } from '../../api/history.ts';
import type { Order } from '../../api/order.ts';
import type { Shell } from '../shell/shell.ts';
import { Latest } from '../shell/work.ts';
import { errorText } from '../text/messages.ts';

const restMs = 80;

export type Peeked = { history: HistoryEntry[] } | { failure: string } | undefined;

/** Gives the history of the order under a cursor. It is read once the cursor rests, and is `undefined` until then. */
export function historyPeek(shell: Shell): (order: Order) => Peeked {
  const latest = new Latest(shell.host.work);
  const answer = shell.value<{ order: Order; peeked: Peeked } | undefined>(undefined);
  let asked: Order | undefined;
  return (order) => {
    if (asked !== order) {
      asked = order;
      latest.askSoon(restMs, {
        ask: () => shell.place.api.orders.history({ id: order.id }),
        answered: (history) => answer.dispatch({ order, peeked: { history } }),
        failed: (error) => answer.dispatch({ order, peeked: { failure: errorText(error) } }),
      });
    }
    return answer.state?.order.id === order.id ? answer.state.peeked : undefined;
  };
}
