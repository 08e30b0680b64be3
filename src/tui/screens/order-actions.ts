import type { Order } from '../../api/order.ts';
import type { SyncTarget } from '../../domain/jobs/sync.ts';
import { dropOffDialog } from '../dialogs/orders/drop-off.ts';
import { attachDialog, checklistDialog, detachDialog } from '../dialogs/orders/files.ts';
import { archiveDialog, managerDialog } from '../dialogs/orders/forms.ts';
import { manyOrders, type Selected } from '../dialogs/orders/many.ts';
import { orderMenu } from '../dialogs/orders/menu.ts';
import { selfCompleteDialog } from '../dialogs/orders/self-complete.ts';
import { resendDialog, syncDialog } from '../dialogs/orders/send.ts';
import { type StatusAction, statusDialog } from '../dialogs/orders/status.ts';
import { oneOrder, type Target } from '../dialogs/orders/target.ts';
import { openOrderForm } from '../order-form/open.ts';
import type { Action, Actions, Dialog } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import type { OrderScope } from '../state/order-query.ts';
import { downloadActions, printingActions } from './order-files.ts';
import { openOrdersOf } from './orders.tsx';

/**
 * What can be done to an order, on any screen that gives it as its `subject`. With `selected`, those that suit many
 * orders act on the selection. The table of keys says when each is disabled.
 */
export function orderActions(
  shell: Shell,
  order: Order | undefined,
  selected?: Selected,
  listed?: () => OrderScope,
): Actions {
  const onOrder =
    (dialog: (shell: Shell, order: Order) => Dialog): Action =>
    () =>
      order && shell.showDialog(dialog(shell, order));
  const onTarget = (dialog: (shell: Shell, target: Target) => Dialog): Action =>
    onOrder((_, one) => dialog(shell, selected ? manyOrders(shell, selected) : oneOrder(shell, one)));
  const step = (action: StatusAction): Action => onTarget((_, target) => statusDialog(shell, action, target));
  const sync = (to: SyncTarget): Action =>
    onTarget((_, target) => syncDialog(shell, target, to, selected ? undefined : order));

  const forMany: Actions = {
    accept: step('accept'),
    release: step('release'),
    unrelease: step('unrelease'),
    unassign: step('unassign'),
    apply: step('apply'),
    cancel: step('cancel'),
    reopen: step('reopen'),
    assignManager: onTarget(managerDialog),
    archive: onTarget(archiveDialog),
    resendChecklist: onTarget(resendDialog),
    syncStrella: sync('strella'),
    sync: sync('orders'),
    ...printingActions(shell, order, selected?.selection, listed),
  };
  const forOne: Actions = {
    endDropOff: onOrder(dropOffDialog),
    selfComplete: onOrder(selfCompleteDialog),
    uploadChecklist: onOrder(checklistDialog),
    uploadPaperChecklist: onOrder((_, one) => checklistDialog(shell, one, { onPaper: true })),
    attach: onOrder(attachDialog),
    detach: onOrder(detachDialog),
    ...downloadActions(shell, order),
    editOrder: () => order && openOrderForm(shell, order),
  };
  const actions = { ...forMany, ...forOne };
  return {
    ...actions,
    orderMenu: onOrder((_, one) => orderMenu(shell, one, selected, selected ? forMany : actions)),
    customer: () => order && openOrdersOf(shell, { name: order.shipToName, filter: { customerId: order.shipTo.id } }),
  };
}
