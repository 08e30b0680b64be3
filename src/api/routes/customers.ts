import * as z from 'zod';
import * as field from '../../domain/field-kinds.ts';
import { isObject } from '../../domain/fields.ts';
import { countriesFilter } from '../../domain/master-data/countries.ts';
import { customerFields, customerTypeField } from '../../domain/master-data/customer-fields.ts';
import { customerTypes } from '../../domain/master-data/customers.ts';
import { providerField } from '../../domain/master-data/providers.ts';
import { regionFilter } from '../../domain/master-data/regions.ts';
import { type Body, describeRecord, idsAsReferences, recordRoutes, withFlatAddress } from '../records.ts';
import { route } from '../route.ts';
import { address, byId, named, optionalNumber, optionalText, readInput, region } from '../schemas.ts';
import { room } from './rooms.ts';

const customerType = z.literal(Object.values(customerTypes));

const customer = z.object({
  id: z.number(),
  version: z.number(),
  number: optionalText,
  name: z.string(),
  name2: optionalText,
  code: optionalText,
  type: customerType,
  accountGroup: z.enum(['Z001', 'Z002']),
  enabled: z.boolean(),
  /** Block sync: SAP imports leave the customer alone. */
  awpUpdate: z.boolean(),
  region,
  address,
  phone: optionalText,
  language: optionalText,
  /** `type` is what that provider serves the customer as. */
  providers: z.array(named.extend({ plant: z.string(), type: customerType })),
  defaultProviderId: optionalNumber,
  /** The default provider's. */
  plant: optionalText,
  seasonPass: optionalText,
  seasonPassFrom: optionalText,
  seasonPassTo: optionalText,
  seasonPassProducts: z.array(z.string()),
  soldToEmailContacts: z.array(z.string()),
  shipToEmailContacts: z.array(z.string()),
  payerName: optionalText,
  payerNumber: optionalText,
  consignment: z.boolean(),
  /** The oldest of its enabled contacts. */
  contact: z
    .object({
      id: z.number(),
      number: optionalText,
      firstname: optionalText,
      lastname: optionalText,
      phone: optionalText,
      customerPO: optionalText,
    })
    .nullable(),
});
export type Customer = z.output<typeof customer>;

const actions = { new: 'add', add: 'add', kept: 'add', keep: 'add', deleted: 'remove', delete: 'remove' } as const;

/** The spec's entries `{id, type, action}`. Once one has an action, providers that are not listed stay. */
function providersFromSpec({ providers: entries, providerId, ...body }: Body): Body {
  const own = providerId ? { addProviders: [{ id: providerId }] } : {};
  if (!Array.isArray(entries) || !entries.every(isObject)) return { ...own, providers: entries, ...body };
  const actionOf = ({ action }: Body): string | undefined =>
    action ? (typeof action === 'string' ? field.lookUp(action, actions) : undefined) : 'add';
  const ids = (action: string): Body[] =>
    entries.filter((entry) => actionOf(entry) === action).map(({ id }) => ({ id }));
  const providerTypes = entries
    .filter((entry) => entry.type && actionOf(entry) === 'add')
    .map(({ id, type }) => ({ provider: { id }, type }));
  const list = entries.some(({ action }) => action)
    ? { addProviders: [...ids('add'), ...(own.addProviders ?? [])], removeProviders: ids('remove') }
    : { ...own, providers: ids('add') };
  const providerAction = entries.find((entry) => !actionOf(entry))?.action;
  return { ...list, providerTypes, ...(providerAction !== undefined && { providerAction }), ...body };
}

export const customerRecord = describeRecord({
  noun: ['customer', 'customers'],
  path: '/v1/planner/customers',
  schema: customer,
  form: {
    ...customerFields,
    /** Holds an entry's action when it is none of these, so that it is refused with the other fields. */
    providerAction: field.choice(['new', 'kept', 'deleted'], { label: "A provider entry's action", flag: false }),
  },
  filters: {
    name: field.text({ label: 'Name', help: 'any part of it' }),
    number: field.text({ label: 'SAP number' }),
    type: field.many(customerTypeField({ label: 'Type' })),
    accountGroup: field.choice(['Z001', 'Z002'], { label: 'Account group' }),
    providers: field.many(providerField()),
    providersIds: field.many(field.id('Provider ids')),
    servedAs: field.choice(['sold-to', 'ship-to'], { label: 'Usable as, with those providers', flag: false }),
    countries: countriesFilter,
    awpUpdate: field.boolean({ label: 'Block sync', flag: 'block-sync' }),
    seasonPass: field.boolean({ label: 'Has a season pass' }),
    enabled: field.boolean({ label: 'Enabled' }),
    region: regionFilter,
  },
  filterSpellings: new Map([
    ['country', 'countries'],
    ['awp_update', 'awpUpdate'],
  ]),
  sorts: ['name', 'number', 'country'],
  read: 'planner',
  write: 'customers.edit',
  fromSpec: ({ awp_update: awpUpdate, ...body }) =>
    idsAsReferences(providersFromSpec(withFlatAddress({ awpUpdate, ...body })), {
      defaultProviderId: 'defaultProvider',
    }),
});

const reading = { method: 'GET', policy: 'planner', effect: 'read' } as const;
/** Without ids, every provider within reach. */
const ofProviders = { input: readInput({ ids: field.many(field.id('Provider ids')) }), output: z.array(customer) };

export const routes = {
  ...recordRoutes(customerRecord, ['create', 'update', 'enable', 'disable']),
  isEnabled: route({
    ...reading,
    path: '/v1/planner/customers/isEnabled/{id}',
    summary: 'ask whether a customer is enabled',
    input: byId,
    output: z.boolean(),
  }),
  shipToDetails: route({
    ...reading,
    path: '/v1/planner/customers/shipToDetails/{id}',
    summary: 'read a ship-to with its enabled rooms',
    input: byId,
    output: customer.extend({ rooms: z.array(room) }),
  }),
  ofProvider: route({
    ...reading,
    path: '/v1/planner/customers/byProvider/{id}',
    summary: "list a provider's enabled customers",
    input: byId,
    output: z.array(customer),
  }),
  soldTos: route({
    ...reading,
    ...ofProviders,
    path: '/v1/planner/customers/soldToByProviders',
    aliases: ['/v1/planner/customers/soldToByProviders/{ids}'],
    summary: 'list the sold-tos of providers',
  }),
  shipTos: route({
    ...reading,
    ...ofProviders,
    path: '/v1/planner/customers/shipToByProviders',
    aliases: ['/v1/planner/customers/shipToByProviders/{ids}'],
    summary: 'list the ship-tos of providers',
  }),
};
