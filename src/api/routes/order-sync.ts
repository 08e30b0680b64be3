import { order } from '../order.ts';
import { route } from '../route.ts';
import { byId } from '../schemas.ts';

const sync = { policy: 'order.edit', effect: 'write', input: byId, output: order } as const;

export const routes = {
  strella: route({
    ...sync,
    method: 'POST',
    path: '/v1/planner/orders/strella/sync/{id}',
    summary: 'send an order to Strella',
  }),
  orders: route({ ...sync, method: 'GET', path: '/v1/planner/orders/sync/{id}', summary: 'sync an order' }),
};
