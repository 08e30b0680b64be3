import * as z from 'zod';
import { route } from '../route.ts';
import { nothing } from '../schemas.ts';

export const setting = z.object({
  key: z.string(),
  value: z.union([z.string(), z.number(), z.boolean()]).nullable(),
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
};
