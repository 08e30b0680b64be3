import type { Order, SavedOrder } from '../../../api/order.ts';
import { wallClock } from '../../../domain/days.ts';
import { asPlannerError, PlannerError } from '../../../domain/errors.ts';
import type { Action } from '../../../domain/orders/actions.ts';
import { statuses, statusLabel } from '../../../domain/orders/status.ts';
import { type OrderAction, transitions } from '../../../domain/orders/transitions.ts';
import { statusTone } from '../../../resources/orders.ts';
import { joinText } from '../../../resources/view.ts';
import { refusalFor } from '../../keys/order-guards.ts';
import type { Shell } from '../../shell/shell.ts';
import type { Spans } from '../../text/spans.ts';

/** How an action is sent and reported, with all that the user has answered. */
export type Request = {
  /** Completes "Order 100231 has been ...". */
  done: string;
  /** The word after `planner orders`, and the words after the numbers. */
  command: string;
  flags?: string[];
} & (
  | { send(guard: { id: number; version: number }): Promise<SavedOrder> }
  | { sendAll(ids: number[]): Promise<{ orders: SavedOrder[] }> }
);

export type Change = Request & { action: Action };

/** To run once the dialog has closed. */
export type Finish = () => void;

/** What a dialog changes: one order, or a selection. */
export interface Target {
  /** "order 100231", "12 orders" */
  name: string;
  summary(action: Action, width: number): Spans[];
  /** What it throws belongs in the dialog, which stays open with what was typed. */
  send(change: Change): Promise<Finish>;
}

export async function sendChange(change: Change, orders: Order[]): Promise<SavedOrder[]> {
  if ('sendAll' in change) return (await change.sendAll(orders.map(({ id }) => id))).orders;
  return Promise.all(orders.map(({ id, version }) => change.send({ id, version })));
}

/** "→ CANCELLED", for an action that changes the status. */
export function arrowOf(action: Action): Spans {
  if (!(action in transitions)) return [];
  const { code } = statuses[transitions[action as OrderAction].to];
  return [{ text: ' → ' }, { text: statusLabel(code), tone: statusTone(code) }];
}

/** A change goes with the version that the user last saw, and after a conflict the order is read again. */
export function oneOrder(shell: Shell, first: Order): Target {
  const seen = shell.value(first);
  const { id, number } = first;

  async function reread(action: Action, conflict: PlannerError): Promise<Finish> {
    const { api, account } = shell.session;
    const order = await api.orders.get({ id }).catch(() => undefined);
    if (!order || order.version === seen.state.version) throw conflict;
    seen.dispatch(order);
    shell.orderChanged(order);
    const news = `Someone else changed order ${number}. It was read again, and is ${statusLabel(order.status)}.`;
    if (!refusalFor(action, order, account)) throw new PlannerError('conflict', `${news} Check it, then try again.`);
    return () => shell.fail(new PlannerError('conflict', conflict.message, { hint: news }));
  }

  return {
    name: `order ${number}`,
    summary(action) {
      const { shipToName, roomName, applicationScheduledDate, status } = seen.state;
      return [
        [{ text: joinText(' · ', shipToName, roomName, wallClock(applicationScheduledDate)) }],
        [{ text: statusLabel(status), tone: statusTone(status) }, ...arrowOf(action)],
      ];
    },
    async send(change) {
      const { action, done, command, flags = [] } = change;
      try {
        const [{ warnings, changes: _, ...order }] = (await sendChange(change, [seen.state])) as [SavedOrder];
        const text = `Order ${number} has been ${order.version === seen.state.version ? 'left as it is' : done}`;
        return () => {
          shell.orderChanged(order);
          shell.done(text, ['orders', command, number, ...flags], warnings);
        };
      } catch (thrown) {
        const error = asPlannerError(thrown);
        if (error.code !== 'conflict') throw error;
        return reread(action, error);
      }
    },
  };
}
