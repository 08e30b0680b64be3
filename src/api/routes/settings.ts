import * as z from 'zod';
import { historyEntry } from '../history.ts';
import { route } from '../route.ts';
import { nothing } from '../schemas.ts';

export const setting = z.object({
  key: z.string(),
  /** Always null for a secret. */
  value: z.union([z.string(), z.number(), z.boolean()]).nullable(),
  isSet: z.boolean(),
  secret: z.boolean(),
  description: z.string(),
});
export type Setting = z.output<typeof setting>;

export const routes = {
  list: route({
    method: 'GET',
    path: '/v1/planner/settings',
    summary: 'read the settings',
    policy: 'superAdmin',
    effect: 'read',
    input: nothing,
    output: z.array(setting),
  }),
  set: route({
    method: 'PUT',
    path: '/v1/planner/settings',
    summary: 'change a setting',
    policy: 'superAdmin',
    effect: 'write',
    input: z.strictObject({ key: z.string(), value: z.union([z.string(), z.number(), z.boolean()]) }),
    output: setting,
  }),
  unset: route({
    method: 'DELETE',
    path: '/v1/planner/settings',
    summary: 'reset a setting',
    policy: 'superAdmin',
    effect: 'write',
    input: z.strictObject({ key: z.string() }),
    output: setting,
  }),
  history: route({
    method: 'GET',
    path: '/v1/planner/settings/history',
    summary: 'read the history of the settings',
    policy: 'superAdmin',
    effect: 'read',
    input: z.strictObject({ key: z.string().optional() }),
    output: z.array(historyEntry),
  }),
};
