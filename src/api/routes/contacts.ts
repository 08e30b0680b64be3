import * as z from 'zod';
import * as field from '../../domain/field-kinds.ts';
import { contactFields } from '../../domain/master-data/contacts.ts';
import { countriesFilter } from '../../domain/master-data/countries.ts';
import { customerField } from '../../domain/master-data/customers.ts';
import { providerField } from '../../domain/master-data/providers.ts';
import { regionFilter } from '../../domain/master-data/regions.ts';
import { describeRecord, idsAsReferences, recordRoutes } from '../records.ts';
import { optionalText } from '../schemas.ts';

const contact = z.object({
  id: z.number(),
  version: z.number(),
  number: optionalText,
  firstname: optionalText,
  lastname: optionalText,
  phoneNumber: optionalText,
  customerPO: optionalText,
  enabled: z.boolean(),
  customerId: z.number(),
  customerNumber: optionalText,
  customerName: z.string(),
});
export type Contact = z.output<typeof contact>;

export const contactRecord = describeRecord({
  noun: ['contact', 'contacts'],
  path: '/v1/planner/contacts',
  schema: contact,
  form: {
    customer: customerField({ label: 'Customer', required: true }),
    ...contactFields,
    enabled: field.boolean({ label: 'Enabled' }),
  },
  fixed: ['customer'],
  filters: {
    name: field.text({ label: 'Name', help: 'any part of it' }),
    phone: field.text({ label: 'Phone or contact number', help: 'any of its digits in a row' }),
    customers: field.many(customerField({ label: 'Customer', flag: 'customer' })),
    customersIds: field.many(field.id('Customer ids')),
    providers: field.many(providerField()),
    providersIds: field.many(field.id('Provider ids')),
    countries: countriesFilter,
    enabled: field.boolean({ label: 'Enabled' }),
    region: regionFilter,
  },
  sorts: ['name', 'customer', 'id'],
  read: 'planner',
  write: 'contacts.edit',
  fromSpec: ({ phoneNumber: phone, ...body }) => idsAsReferences({ phone, ...body }, { customerId: 'customer' }),
});

export const routes = recordRoutes(contactRecord, ['create', 'update', 'enable', 'disable']);
