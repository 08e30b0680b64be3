import type { Order } from '../../../api/order.ts';
import type { Action } from '../../../domain/orders/actions.ts';
import { counted } from '../../../domain/text.ts';
import { offersFor, refusalFor } from '../../keys/order-guards.ts';
import { orderActionKeys } from '../../keys/orders.ts';
import type { Actions, Dialog } from '../../shell/layers.ts';
import type { Shell } from '../../shell/shell.ts';
import { type Choice, choiceDialog } from '../choice.ts';
import type { Selected } from './many.ts';

type Name = keyof typeof orderActionKeys;

/** Every action in `actions`, the open ones first, and why each other is not. Their keys work here too. */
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

  const choices = offers.map(({ name, action, label, reason }): Choice => {
    const { keys, disabled } = orderActionKeys[name];
    const refusal = disabled?.({ session, order, selection });
    return {
      label: `${keys[0] ?? ' '}  ${label}`,
      note: refusal ? (reason ?? refusal.message) : reach(action),
      disabled: refusal !== undefined,
      take: () => (refusal ? shell.fail(refusal) : actions[name]?.()),
    };
  });
  const title = selection ? `${counted(selection.count, 'order')} selected` : `Order ${order.number}`;
  const list = choiceDialog(
    shell,
    title,
    choices.toSorted((a, b) => Number(a.disabled) - Number(b.disabled)),
  );
  const byKey = (name: Name) => () => {
    shell.close();
    return actions[name]?.();
  };
  return {
    ...list,
    subject: () => ({ order, selection }),
    labels: () => Object.fromEntries(offers.map(({ name }) => [name, ''])),
    actions: () => ({ ...Object.fromEntries(offers.map(({ name }) => [name, byKey(name)])), ...list.actions() }),
  };
}
