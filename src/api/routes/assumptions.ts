import * as z from 'zod';
import { basis } from '../doses.ts';
import { historyEntry } from '../history.ts';
import { route } from '../route.ts';
import { nothing, optionalNumber, optionalText, whole } from '../schemas.ts';

export const assumption = z.object({
  key: z.string(),
  version: z.number(),
  description: z.string(),
  /** Null for a formula. */
  value: optionalNumber,
  unit: optionalText,
  basis,
});
export type Assumption = z.output<typeof assumption>;

const path = '/v1/planner/assumptions';
const change = z.strictObject({ key: z.string().max(255), version: whole.optional() });
const writing = { method: 'PUT', policy: 'countries.use_rates.edit', effect: 'write', output: assumption } as const;

export const routes = {
  list: route({
    method: 'GET',
    path,
    summary: 'read the assumptions behind doses',
    policy: 'planner',
    effect: 'read',
    input: nothing,
    output: z.array(assumption),
  }),
  confirm: route({ ...writing, path: `${path}/confirm`, summary: 'confirm an assumption', input: change }),
  replace: route({
    ...writing,
    path,
    summary: 'replace an assumed value',
    input: change.extend({ value: z.union([z.string(), z.number()]) }),
  }),
  withdraw: route({ ...writing, path: `${path}/withdraw`, summary: 'withdraw a confirmation', input: change }),
  history: route({
    method: 'GET',
    path: `${path}/history`,
    summary: 'read the history of the assumptions',
    policy: 'admin',
    effect: 'read',
    input: z.strictObject({ key: z.string().max(255).optional() }),
    output: z.array(historyEntry),
  }),
};
