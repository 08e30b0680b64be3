import type { Order } from '../../api/order.ts';
import { PlannerError } from '../../domain/errors.ts';
import { syncOf, syncTargets } from '../../domain/jobs/sync.ts';
import { type Action, type ActionOffer, type ActionState, actionsOf, whyClosed } from '../../domain/orders/actions.ts';
import { statusCodes } from '../../domain/orders/status.ts';
import type { Actor } from '../../domain/orders/transitions.ts';
import { allOf, type Guard, needsOrder, needsWriting } from './binding.ts';

function stateOf(order: Order): ActionState {
  const { number, status, type, specialProcess } = order;
  return {
    number,
    status,
    type,
    specialProcess,
    countryCode: order.shipTo.address.countryCode,
    hasChecklist: order.checklistFilepath !== null,
    attachmentCount: order.nbPictures,
    isStrella: Boolean(order.isStrella),
    syncing: syncTargets.filter((target) => syncOf(order, target).status === 'PROCESSING'),
  };
}

export function refusalFor(action: Action, order: Order, actor: Actor): PlannerError | undefined {
  return whyClosed(action, stateOf(order), actor);
}

export function offersFor(order: Order, actor: Actor): ActionOffer[] {
  return actionsOf(stateOf(order), actor);
}

const needsNoSelection: Guard = ({ selection }) =>
  selection &&
  new PlannerError('usage', 'This is done to one order at a time.', { hint: 'Clear the selection first.' });

export function whyNoFile({ nbPictures, checklistFilepath }: Order): string | undefined {
  return nbPictures === 0 && !checklistFilepath ? 'No attachments' : undefined;
}

export const needsFile = allOf(needsNoSelection, needsOrder, ({ order }) => {
  const why = order && whyNoFile(order);
  return why ? new PlannerError('invalid', why) : undefined;
});

export const needsOrdersToExport: Guard = ({ order }) =>
  order ? undefined : new PlannerError('usage', 'No orders to export, the list is empty');

export const onOrder = (action: Action): Guard => allOf(needsWriting, ofOrder(action));
export const onOrders = (action: Action): Guard => allOf(needsWriting, ofOrders(action));

/** Is about the order under the cursor. Unlike `onOrder`, it only reads. */
export function ofOrder(action: Action): Guard {
  return allOf(
    needsNoSelection,
    needsOrder,
    ({ order, session }) => order && refusalFor(action, order, session.account),
  );
}

/** Is about the selection, if there is one. It is disabled only when it applies to none of its orders. */
export function ofOrders(action: Action): Guard {
  const onSelection: Guard = ({ selection, order, session: { account } }) => {
    const { orders = [], count } = selection ?? {};
    const why = (each: Order): PlannerError | undefined => refusalFor(action, each, account);
    const first = orders[0] ?? order;
    if (!first) return undefined;
    // Of orders that were never read, only the role can be judged.
    const isClosed =
      orders.length === count
        ? orders.every(why)
        : statusCodes.every((status) => why({ ...first, status })?.code === 'forbidden');
    return isClosed ? why(first) : undefined;
  };
  return (situation) => (situation.selection ? onSelection : ofOrder(action))(situation);
}
