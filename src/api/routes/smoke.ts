import * as z from 'zod';
import { historyEntry } from '../history.ts';
import { route } from '../route.ts';
import { nothing } from '../schemas.ts';

const smokeOrder = z.object({
  id: z.number(),
  version: z.number(),
  status: z.number(),
  history: z.array(historyEntry),
});
export type SmokeOrder = z.output<typeof smokeOrder>;

export const routes = {
  orders: route({
    method: 'GET',
    path: '/v1/planner/smoke/orders',
    summary: "list the reserved smoke customer's orders",
    policy: 'order.create',
    effect: 'read',
    input: nothing,
    output: z.array(smokeOrder),
  }),
};
