import * as z from 'zod';
import { orderFilters } from '../order-filters.ts';
import { route } from '../route.ts';
import { readInput } from '../schemas.ts';

export const orderExportTypes = ['all', 'input'] as const;

export const routes = {
  orders: route({
    method: 'POST',
    path: '/v1/planner/exports/orders',
    summary: 'export orders',
    policy: 'planner',
    effect: 'read',
    input: readInput(orderFilters, {
      type: z.enum(orderExportTypes).default('all'),
      format: z.enum(['xlsx', 'csv']),
      allowEmpty: z.boolean().optional(),
    }),
    output: 'file',
  }),
};
