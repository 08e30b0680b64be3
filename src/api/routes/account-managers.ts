import * as z from 'zod';
import * as field from '../../domain/field-kinds.ts';
import { accountManagerFields } from '../../domain/master-data/account-managers.ts';
import { describeRecord, recordRoutes } from '../records.ts';
import { route } from '../route.ts';
import { nothing, optionalText } from '../schemas.ts';

const accountManager = z.object({
  id: z.number(),
  version: z.number(),
  number: z.string(),
  name: z.string(),
  email: optionalText,
  enabled: z.boolean(),
});
export type AccountManager = z.output<typeof accountManager>;

export const accountManagerRecord = describeRecord({
  noun: ['account manager', 'account managers'],
  path: '/v1/planner/account-manager',
  schema: accountManager,
  form: accountManagerFields,
  filters: {
    name: field.text({ label: 'Name', help: 'any part of it' }),
    number: field.text({ label: 'SAP number' }),
    enabled: field.boolean({ label: 'Enabled' }),
  },
  sorts: ['name', 'number', 'id'],
  read: 'accountManagers.list',
  write: 'menu.account.manager',
});

export const routes = {
  ...recordRoutes(accountManagerRecord, ['create', 'update', 'enable', 'disable', 'remove']),
  /** Open to more roles than the page, since the orders list filters by account manager. */
  every: route({
    method: 'GET',
    path: '/v1/planner/account-manager',
    summary: 'list every account manager',
    policy: 'planner',
    effect: 'read',
    input: nothing,
    output: z.array(accountManager),
  }),
};
