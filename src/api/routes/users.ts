import * as z from 'zod';
import { roleField, roles } from '../../domain/access/roles.ts';
import { userFields } from '../../domain/access/users.ts';
import * as field from '../../domain/field-kinds.ts';
import { isObject } from '../../domain/fields.ts';
import { countryField } from '../../domain/master-data/countries.ts';
import { providerField } from '../../domain/master-data/providers.ts';
import { regionFilter } from '../../domain/master-data/regions.ts';
import { pageInput, pageOf } from '../paging.ts';
import { describeRecord, idsAsReferences, recordRoutes } from '../records.ts';
import { route } from '../route.ts';
import { byId, named, optionalText, readInput, region, whole } from '../schemas.ts';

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
  blockedByPassword: z.boolean(),
});
export type User = z.output<typeof user>;

/** What those who plan orders may know of a user. */
export const assignee = user.pick({ id: true, username: true, firstname: true, lastname: true, role: true });
export type Assignee = z.output<typeof assignee>;

const name = field.text({ label: 'Name or email', help: 'any part of it' });
export const assigneeFilters = { name, providers: field.many(providerField()) };

export const userRecord = describeRecord({
  noun: ['user', 'users'],
  path: '/v1/planner/users',
  schema: user,
  form: userFields,
  filters: {
    name,
    role: field.many(roleField),
    providers: field.many(providerField()),
    providersIds: field.many(field.id('Provider ids')),
    countries: field.many(countryField({ label: 'Country', help: "an account manager's", flag: 'country' })),
    enabled: field.boolean({ label: 'Enabled' }),
    blocked: field.boolean({ label: 'Blocked by wrong passwords' }),
    // Not `region`, which starts from the caller's: many users switch theirs, and would come and go from the list.
    regions: field.many({ ...regionFilter, help: 'every region by default', flag: 'region' }),
  },
  sorts: ['id', 'username', 'firstname', 'lastname', 'role', 'enabled'],
  read: 'menu.user.list',
  write: 'users.edit',
  fromSpec: ({ countries, ...body }) => ({
    countryCodes: Array.isArray(countries) ? countries.map((each) => (isObject(each) ? each.code : each)) : countries,
    ...idsAsReferences(body, { providersIds: 'providers' }),
  }),
});

const standard = recordRoutes(userRecord, ['create', 'update', 'enable', 'disable']);

const someUsers = z
  .array(z.union([whole, z.string().max(254), z.object({ id: whole })], { error: 'must be an id or an email' }))
  .max(1000);

export const routes = {
  ...standard,
  create: { ...standard.create, policy: 'users.create' as const },
  setStatus: route({
    method: 'PUT',
    path: '/v1/planner/users/status',
    summary: 'enable or disable users',
    policy: 'users.edit',
    effect: 'write',
    input: readInput({ enabled: field.boolean({ label: 'Enabled', required: true }) }, { users: someUsers }),
    output: z.array(user),
  }),
  unlock: route({
    method: 'PUT',
    path: '/v1/planner/users/unlock',
    summary: 'unlock users',
    policy: 'users.edit',
    effect: 'write',
    input: z.strictObject({ users: someUsers }),
    output: z.array(user),
  }),
  ofProvider: route({
    method: 'GET',
    path: '/v1/planner/users/plannerApplicatorByProvider/{id}',
    summary: "list the users that a provider's orders can be assigned to",
    policy: 'planner',
    effect: 'read',
    input: byId,
    output: z.array(assignee),
  }),
  assignees: route({
    method: 'POST',
    path: '/v1/planner/users/assignees/page',
    summary: 'list the users that orders can be assigned to',
    policy: 'planner',
    effect: 'read',
    paged: true,
    input: pageInput(assigneeFilters, ['firstname']),
    output: pageOf(assignee),
  }),
};
