import { statuses, statusName } from '../../domain/orders/status.ts';
import { isAmong } from '../db/conditions.ts';
import { ordersIn } from '../db/scoped.ts';
import type { Handlers } from '../handlers.ts';
import { readHistory } from './history.ts';
import { orderRow, readOrder } from './present.ts';

// Reading one order is the command that must start fastest, so the rest is loaded when it is called.
export const handlers: Handlers<'orders'> = {
  get: ({ id }, { db, scope }) => readOrder(db, scope, id),

  async idByNumber({ ids: numbers }, { db, scope }) {
    const found = await ordersIn(db, scope).select('id').where(isAmong('number', numbers)).orderBy('number').execute();
    return found.map(({ id }) => id);
  },

  history: async ({ id }, { db, scope }) => readHistory(db, (await orderRow(db, scope, id)).id),

  page: async (input, context) => (await import('./list.ts')).pageOfOrders(input, context),

  allIds: async (input, context) => (await import('./list.ts')).idsOfOrders(input, context),

  create: async (input, context) => (await import('./create.ts')).createOrder(input, context),

  update: async (input, context) =>
    input.status === statuses.selfCompleted.code
      ? (await import('./self-complete.ts')).editAndSelfComplete(input, context)
      : (await import('./edit.ts')).editOrder(input, context),

  async status({ id }, { db, scope }) {
    const { status, version } = await orderRow(db, scope, id);
    return { id, status, statusName: statusName(status), version };
  },

  release: async (input, context) => (await import('./transition.ts')).transitionOrder('release', input, context),

  async setStatus({ status, message, ...order }, context) {
    const action = status === statuses.cancelled.code ? 'cancel' : 'reopen';
    return (await import('./transition.ts')).transitionOrder(action, { ...order, reason: message }, context);
  },
};
