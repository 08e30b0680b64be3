import * as z from 'zod';
import { route } from '../route.ts';
import { nothing } from '../schemas.ts';

export const routes = {
  live: route({
    method: 'GET',
    path: '/health',
    summary: 'ask whether the process answers, whatever the state of its database',
    policy: 'public',
    effect: 'read',
    probe: true,
    input: nothing,
    output: z.object({ status: z.literal('ok') }),
  }),
  ready: route({
    method: 'GET',
    path: '/ready',
    summary: 'ask whether the database answers, in a format that this version reads',
    policy: 'public',
    effect: 'read',
    probe: true,
    input: nothing,
    output: z.object({ status: z.literal('ready') }),
  }),
};
