import type { Order } from '../../../api/order.ts';
import type { Action } from '../../../domain/orders/actions.ts';
import { counted } from '../../../domain/text.ts';
import { offersFor, refusalFor } from '../../keys/order-guards.ts';
import { orderActionKeys } from '../../keys/orders.ts';
import type { Actions, Dialog } from '../../shell/layers.ts';
import type { Shell } from '../../shell/shell.ts';
import { actionMenu, type MenuAction } from '../action-menu.ts';
import type { Selected } from './many.ts';

type Name = keyof typeof orderActionKeys;

export function orderMenu(shell: Shell, order: Order, selected: Selected | undefined, actions: Actions): Dialog {
  const { session } = shell;
  const selection = selected && { orders: selected.orders, count: selected.selection.count };
  const all = offersFor(selection?.orders[0] ?? order, session.account);
  const offers = (Object.keys(orderActionKeys) as Name[])
    .filter((name) => actions[name])
    .map((name) => ({ label: orderActionKeys[name].help, ...all.find(({ action }) => action === name), name }));

  function reach(action: Action | undefined): string | undefined {
    if (!action || !selection || selection.orders.length < selection.count) return undefined;
    const fit = selection.orders.filter((each) => !refusalFor(action, each, session.account));
    return `applies to ${counted(fit.length, 'order')}`;
  }

  const listed = offers.map(({ name, action, label, reason }): MenuAction => {
    const refusal = orderActionKeys[name].disabled?.({ session, order, selection });
    const note = refusal ? (reason ?? refusal.message) : reach(action);
    return { name, label, note, refusal, run: () => actions[name]?.() };
  });
  const title = selection ? `${counted(selection.count, 'order')} selected` : `Order ${order.number}`;
  return { ...actionMenu(shell, title, listed), subject: () => ({ order, selection }) };
}
