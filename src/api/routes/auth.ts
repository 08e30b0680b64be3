import * as z from 'zod';
import { longestPassword } from '../../domain/access/passwords.ts';
import { reopenLevels } from '../../domain/settings.ts';
import { route } from '../route.ts';
import { nothing } from '../schemas.ts';
import { user } from './users.ts';

export const account = user.extend({
  /** The settings that a client needs to tell which actions are open. */
  settings: z.object({ 'reopen.cancelled': z.enum(reopenLevels), 'reopen.completed': z.enum(reopenLevels) }),
});
export type Account = z.output<typeof account>;

export const routes = {
  signIn: route({
    method: 'POST',
    path: '/authenticate',
    summary: 'sign in',
    policy: 'public',
    effect: 'session',
    input: z.strictObject({
      username: z.string().max(254),
      password: z.string().max(longestPassword * 2),
      rememberMe: z.boolean().optional(),
    }),
    output: account.extend({ token: z.string(), expiresAt: z.string() }),
  }),
  signOut: route({
    method: 'GET',
    path: '/logout',
    summary: 'end the session',
    policy: 'signedIn',
    effect: 'session',
    input: nothing,
    output: nothing,
  }),
  myAccount: route({
    method: 'GET',
    path: '/v1/planner/my/getMyAccount',
    summary: 'read their own account',
    policy: 'signedIn',
    effect: 'read',
    input: nothing,
    output: account,
  }),
};
