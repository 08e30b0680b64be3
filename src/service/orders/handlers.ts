import type { SavedOrder } from '../../api/order.ts';
import { statuses, statusName } from '../../domain/orders/status.ts';
import { isSmokeCustomer, isSmokeOrder } from '../../domain/smoke.ts';
import { preparedWithin } from '../db/prepared.ts';
import { ordersIn } from '../db/scoped.ts';
import type { Handlers, WriteContext } from '../handlers.ts';
import { ordersById } from './by-id.ts';
import { readHistory } from './history.ts';
import { orderRow, refuseMissing } from './present.ts';

const statusOf = preparedWithin<{ id: number }>()((db, scope, { value }) =>
  ordersIn(db, scope).select(['status', 'version']).where('id', '=', value('id')),
);

const idsOfNumbers = preparedWithin<{ numbers: number[] }>()((db, scope, { among }) =>
  ordersIn(db, scope).select('id').where(among('number', 'numbers')).orderBy('number'),
);

/** A write that the smoke customer's orders may take too. Without an `id`, it makes an order. */
function orSmoke<Input extends object>(handle: (input: Input, context: WriteContext) => Promise<SavedOrder>) {
  return async (input: Input, context: WriteContext): Promise<SavedOrder> => {
    const { id, soldTo }: { id?: number; soldTo?: unknown } = input;
    if (!(id === undefined ? isSmokeCustomer(soldTo) : isSmokeOrder(id))) return handle(input, context);
    return (await import('../smoke/aside.ts')).writeAside(id, context, (aside) => handle(input, aside));
  };
}

// Reading one order is the command that must start fastest, so the rest is loaded when it is called.
export const handlers: Handlers<'orders'> = {
  get: async ({ id }, { db, scope }) => (await ordersById(db, scope, [id]))[0] ?? refuseMissing(db, scope, id),

  idByNumber: async ({ ids: numbers }, { db, scope }) =>
    (await idsOfNumbers(db, scope, { numbers })).map(({ id }) => id),

  history: async ({ id }, { db, scope }) => readHistory(db, (await orderRow(db, scope, id)).id),

  page: async (input, context) => (await import('./list.ts')).pageOfOrders(input, context),

  allIds: async (input, context) => (await import('./list.ts')).idsOfOrders(input, context),

  create: orSmoke(async (input, context) => (await import('./create.ts')).createOrder(input, context)),

  update: async (input, context) =>
    input.status === statuses.selfCompleted.code
      ? (await import('./self-complete.ts')).editAndSelfComplete(input, context)
      : (await import('./edit.ts')).editOrder(input, context),

  async status({ id }, { db, scope }) {
    const { status, version } = (await statusOf(db, scope, { id }))[0] ?? (await refuseMissing(db, scope, id));
    return { id, status, statusName: statusName(status), version };
  },

  release: orSmoke(async (input, context) =>
    (await import('./transition.ts')).transitionOrder('release', input, context),
  ),

  setStatus: orSmoke(async ({ status, message, ...order }, context) => {
    const action = status === statuses.cancelled.code ? 'cancel' : 'reopen';
    return (await import('./transition.ts')).transitionOrder(action, { ...order, reason: message }, context);
  }),
};
