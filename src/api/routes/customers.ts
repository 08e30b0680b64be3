import * as z from 'zod';
import * as field from '../../domain/field-kinds.ts';
import { countryField } from '../../domain/master-data/countries.ts';
import { customerTypes } from '../../domain/master-data/customers.ts';
import { regionFilter } from '../../domain/master-data/regions.ts';
import { pageInput, pageOf } from '../paging.ts';
import { route } from '../route.ts';
import { address, byId, named, optionalNumber, optionalText, region } from '../schemas.ts';

export const customer = z.object({
  id: z.number(),
  version: z.number(),
  number: optionalText,
  name: z.string(),
  name2: optionalText,
  code: optionalText,
  type: z.literal(Object.values(customerTypes)),
  accountGroup: z.enum(['Z001', 'Z002']),
  enabled: z.boolean(),
  /** Block sync: SAP imports leave the customer alone. */
  awpUpdate: z.boolean(),
  region,
  address,
  phone: optionalText,
  language: optionalText,
  providers: z.array(named.extend({ plant: z.string() })),
  defaultProviderId: optionalNumber,
  seasonPass: optionalText,
  seasonPassFrom: optionalText,
  seasonPassTo: optionalText,
  seasonPassProducts: z.array(z.string()),
});
export type Customer = z.output<typeof customer>;

export const customerFilters = {
  name: field.text({ label: 'Name', help: 'any part of it' }),
  number: field.text({ label: 'SAP number' }),
  providers: field.many(field.reference({ label: 'Provider', help: 'plant or name', flag: 'provider' })),
  providersIds: field.many(field.id('Provider ids')),
  countries: field.many(countryField({ label: 'Country', flag: 'country' })),
  enabled: field.boolean({ label: 'Enabled' }),
  region: regionFilter,
};
export const customerSorts = ['name', 'number', 'country'] as const;

export const routes = {
  page: route({
    method: 'POST',
    path: '/v1/planner/customers/page',
    summary: 'list customers',
    policy: 'planner',
    effect: 'read',
    paged: true,
    input: pageInput(customerFilters, customerSorts),
    output: pageOf(customer),
  }),
  find: route({
    method: 'GET',
    path: '/v1/planner/customers/find',
    summary: 'find a customer by SAP number or exact name',
    policy: 'planner',
    effect: 'read',
    input: z.strictObject({ reference: z.string().max(255) }),
    output: customer,
  }),
  get: route({
    method: 'GET',
    path: '/v1/planner/customers/{id}',
    summary: 'read a customer',
    policy: 'planner',
    effect: 'read',
    input: byId,
    output: customer,
  }),
};
