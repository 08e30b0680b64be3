import type { Order } from '../../api/order.ts';
import { PlannerError } from '../../domain/errors.ts';
import { type Action, type ActionOffer, type ActionState, actionsOf, whyClosed } from '../../domain/orders/actions.ts';
import { statusCodes } from '../../domain/orders/status.ts';
import type { Actor } from '../../domain/orders/transitions.ts';
import { allOf, type Guard, needsOrder, needsWriting } from './binding.ts';

function stateOf({ number, status, type, specialProcess, ...order }: Order): ActionState {
  return {
    number,
    status,
    type,
    specialProcess,
    countryCode: order.shipTo.address.countryCode,
    hasChecklist: order.checklistFilepath !== null,
    attachmentCount: order.nbPictures,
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

/** Acts on the order under the cursor. */
export function onOrder(action: Action): Guard {
  return allOf(
    needsWriting,
    needsNoSelection,
    needsOrder,
    ({ order, session }) => order && refusalFor(action, order, session.account),
  );
}

/** Acts on the selection, if there is one. It is disabled only when it could change none of its orders. */
export function onOrders(action: Action): Guard {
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
  return (situation) => (situation.selection ? allOf(needsWriting, onSelection) : onOrder(action))(situation);
}
