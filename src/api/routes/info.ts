import * as z from 'zod';
import { route } from '../route.ts';
import { nothing } from '../schemas.ts';

export const routes = {
  get: route({
    method: 'GET',
    path: '/resources/info.json',
    summary: 'read the name, version and environment of the service',
    policy: 'public',
    effect: 'read',
    input: nothing,
    output: z.object({
      appName: z.string(),
      appVersion: z.string(),
      appBuildDate: z.string(),
      /** Tells two builds of one version apart: by default, the commit that it was built from. */
      appBuildId: z.string().nullable(),
      buildEnv: z.string(),
      /** Tells this service from one that has only the specification's routes, for which it is null. */
      plannerApi: z.number().nullable(),
    }),
  }),
  openApi: route({
    method: 'GET',
    path: '/openapi.json',
    summary: 'read the OpenAPI document',
    policy: 'public',
    effect: 'read',
    input: nothing,
    output: z.record(z.string(), z.unknown()),
  }),
};
