import * as z from 'zod';
import { route } from '../route.ts';
import { optionalNumber, optionalText, whole } from '../schemas.ts';

export const mostHits = 5000;

export const hit = z.object({
  kind: z.enum(['order', 'customer', 'room', 'archived-order']),
  id: z.number(),
  /** An order's number, a customer's SAP number, or a room's number. */
  number: z.union([z.number(), z.string()]).nullable(),
  title: z.string(),
  /** The text was this record's own number. */
  exact: z.boolean(),
  status: optionalNumber,
  statusName: optionalText,
  date: optionalText,
  town: optionalText,
  customerNumber: optionalText,
  /** The name and the id of the archive that holds an archived order. */
  archive: optionalText,
  archiveId: optionalNumber,
});
export type Hit = z.output<typeof hit>;

const found = z.object({
  hits: z.array(hit),
  /** More than `limit` match. */
  more: z.boolean(),
  /** When nothing matches: the customer's name that was most likely meant. */
  suggestion: optionalText,
});
export type Found = z.output<typeof found>;

export const routes = {
  find: route({
    method: 'POST',
    path: '/v1/planner/search',
    summary: 'search orders, customers and rooms',
    policy: 'planner',
    effect: 'read',
    input: z.strictObject({
      text: z.string().max(2000),
      limit: whole.pipe(z.number().min(1).max(mostHits)).optional(),
    }),
    output: found,
  }),
};
