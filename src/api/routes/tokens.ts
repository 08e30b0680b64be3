import * as z from 'zod';
import { tokenFields } from '../../domain/access/tokens.ts';
import { route } from '../route.ts';
import { readInput } from '../schemas.ts';

export const namedToken = z.object({
  name: z.string(),
  user: z.string(),
  readOnly: z.boolean(),
  createdAt: z.string(),
  expiresAt: z.string(),
  expired: z.boolean(),
});
export type NamedToken = z.output<typeof namedToken>;

/** The only answer that holds the token itself. A dry run has none. */
export const newToken = namedToken.extend({ token: z.string().nullable() });

const path = '/v1/planner/tokens';
const { name, user } = tokenFields;

export const routes = {
  list: route({
    method: 'GET',
    path,
    summary: 'list named tokens',
    policy: 'signedIn',
    effect: 'read',
    input: readInput({ user }),
    output: z.array(namedToken),
  }),
  create: route({
    method: 'POST',
    path,
    summary: 'create a named token',
    policy: 'signedIn',
    effect: 'write',
    input: readInput(tokenFields),
    output: newToken,
  }),
  revoke: route({
    method: 'DELETE',
    path,
    summary: 'revoke a named token',
    policy: 'signedIn',
    effect: 'write',
    input: readInput({ name, user }),
    output: namedToken,
  }),
};
