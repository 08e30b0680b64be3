import * as z from 'zod';
import { longestPassword } from '../../domain/access/passwords.ts';
import { reopenLevels } from '../../domain/settings.ts';
import { route } from '../route.ts';
import { nothing, optionalText } from '../schemas.ts';
import { user } from './users.ts';

export const account = user.extend({
  passwordExpiresAt: optionalText,
  /** The named token that the request came with. */
  namedToken: z.object({ name: z.string(), readOnly: z.boolean(), expiresAt: z.string() }).nullable(),
  /** The settings that a client needs to tell which actions are open. */
  settings: z.object({ 'reopen.cancelled': z.enum(reopenLevels), 'reopen.completed': z.enum(reopenLevels) }),
});
export type Account = z.output<typeof account>;

const session = account.extend({ token: z.string(), expiresAt: z.string() });
export type Session = z.output<typeof session>;

export const password = z.string().max(longestPassword * 2);
/** Its handler judges it, so that the refusal has the spec's `errorCode`. */
export const newPassword = z.string().nullish();
const username = z.string().max(254);
const credentials = { username, password, rememberMe: z.boolean().nullish() };

export const routes = {
  signIn: route({
    method: 'POST',
    path: '/authenticate',
    summary: 'sign in',
    policy: 'public',
    effect: 'session',
    input: z.strictObject(credentials),
    output: session,
  }),
  renewPassword: route({
    method: 'PUT',
    path: '/password-expired',
    summary: 'replace an expired password and sign in',
    policy: 'public',
    effect: 'session',
    input: z.strictObject({ ...credentials, newPassword }),
    output: session,
  }),
  requestReset: route({
    method: 'POST',
    path: '/my/requestNewPassword',
    summary: 'ask for a mail with a code that resets a password',
    policy: 'public',
    effect: 'session',
    input: z.strictObject({ username }),
    output: z.object({ message: z.string() }),
  }),
  resetPassword: route({
    method: 'POST',
    path: '/my/resetPassword',
    summary: 'set a password with a mailed code',
    policy: 'public',
    effect: 'write',
    input: z.strictObject({ code: z.string().max(255), newPassword }),
    output: z.object({ username: z.string() }),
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
