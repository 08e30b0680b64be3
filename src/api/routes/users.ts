import * as z from 'zod';
import { roles } from '../../domain/access/roles.ts';
import { userFields } from '../../domain/access/users.ts';
import { route } from '../route.ts';
import { named, optionalText, region, shapeOf } from '../schemas.ts';

export const user = z.object({
  id: z.number(),
  version: z.number(),
  username: z.string(),
  firstname: z.string(),
  lastname: z.string(),
  role: z.enum(roles),
  region,
  providers: z.array(named),
  countries: z.array(z.object({ code: z.string(), name: z.string() })),
  licenseNumber: optionalText,
  enabled: z.boolean(),
});
export type User = z.output<typeof user>;

export const routes = {
  create: route({
    method: 'POST',
    path: '/v1/planner/users',
    summary: 'create a user',
    policy: 'users.create',
    effect: 'write',
    input: z.strictObject({ ...shapeOf(userFields), newPassword: z.string().nullish() }),
    output: user,
  }),
};
