import * as z from 'zod';
import { roles } from '../../domain/access/roles.ts';
import { accountFields } from '../../domain/access/users.ts';
import { regionField } from '../../domain/master-data/regions.ts';
import { route } from '../route.ts';
import { nothing, optionalText, readInput, shapeOf } from '../schemas.ts';
import { account, newPassword, password } from './auth.ts';

const ignored = z.unknown().optional();

/** Only a session gets a new token. A named token goes on as it is, and an embedded workspace needs none. */
const renewed = account.extend({ token: optionalText });

export const routes = {
  update: route({
    method: 'POST',
    path: '/v1/planner/my/updateMyAccount',
    summary: 'change their own name or email',
    policy: 'signedIn',
    effect: 'write',
    input: z.strictObject({
      ...shapeOf(accountFields),
      /** Needed to change the email. */
      password: password.nullish(),
      role: ignored,
      region: ignored,
      wsVersion: ignored,
    }),
    output: account,
  }),
  changePassword: route({
    method: 'POST',
    path: '/v1/planner/my/updateMyPassword',
    summary: 'change their own password',
    policy: 'signedIn',
    effect: 'write',
    input: z.strictObject({ oldPassword: password, newPassword }),
    output: renewed,
  }),
  changeRegion: route({
    method: 'PUT',
    path: '/v1/planner/my/region',
    summary: 'change their region',
    policy: 'menu.region',
    effect: 'write',
    input: readInput({ region: { ...regionField, required: true } }),
    output: renewed,
  }),
  allowedRoles: route({
    method: 'GET',
    path: '/v1/planner/my/allowedRoles',
    summary: 'list the roles that they may give',
    policy: 'signedIn',
    effect: 'read',
    input: nothing,
    output: z.array(z.enum(roles)),
  }),
};
