import type { Order } from '../../api/order.ts';
import { cancelDialog } from '../dialogs/cancel.ts';
import { reopenDialog } from '../dialogs/reopen.ts';
import type { Actions } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { openOrdersOf } from './orders.tsx';

/** What can be done to an order, in a list or on its own screen. The table of keys says when each is disabled. */
export function orderActions(shell: Shell, order: Order | undefined): Actions {
  return {
    reopen: () => order && shell.showDialog(reopenDialog(shell, order)),
    cancel: () => order && shell.showDialog(cancelDialog(shell, order)),
    customer: () => order && openOrdersOf(shell, { name: order.shipToName, filter: { customerId: order.shipTo.id } }),
  };
}
