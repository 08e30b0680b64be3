import type { Customer } from '../../../api/routes/customers.ts';
import { contactName } from '../../../domain/master-data/contacts.ts';
import { customerTypeLabels } from '../../../domain/master-data/customers.ts';
import { regionName } from '../../../domain/master-data/regions.ts';
import type { ExportColumn } from '../download.ts';
import { cellOf } from './export.ts';

/** The spec does not show its columns, so these are ours. Customers come from SAP, and no import reads this file. */
export const customerColumns: ExportColumn<Customer>[] = [
  { header: 'SAP number', value: (customer) => customer.number },
  { header: 'Name', width: 30, value: (customer) => customer.name },
  { header: 'Name 2', width: 20, value: (customer) => customer.name2 },
  { header: 'Code', value: (customer) => customer.code },
  { header: 'Type', value: (customer) => customerTypeLabels[customer.type] },
  { header: 'Account group', value: (customer) => customer.accountGroup },
  { header: 'Street', width: 28, value: ({ address }) => address.street },
  { header: 'Postal code', value: ({ address }) => address.postalCode },
  { header: 'City', width: 18, value: ({ address }) => address.city },
  { header: 'State', value: ({ address }) => address.state },
  { header: 'Country', value: ({ address }) => address.countryCode },
  { header: 'Region', value: (customer) => regionName(customer.region) },
  { header: 'Phone', width: 20, value: (customer) => customer.phone },
  { header: 'Language', value: (customer) => customer.language },
  { header: 'Default plant', value: (customer) => customer.plant },
  { header: 'Plants', width: 16, value: ({ providers }) => cellOf(providers.map(({ plant }) => plant)) },
  { header: 'Season pass', value: (customer) => customer.seasonPass },
  { header: 'Season pass starts', type: 'date', value: (customer) => customer.seasonPassFrom },
  { header: 'Season pass ends', type: 'date', value: (customer) => customer.seasonPassTo },
  { header: 'Season pass products', width: 30, value: (customer) => customer.seasonPassProducts.join('; ') },
  { header: 'Contact', width: 24, value: ({ contact }) => contact && contactName(contact) },
  { header: 'Contact phone', width: 20, value: ({ contact }) => contact?.phone },
  { header: 'Sold to emails', width: 36, value: (customer) => cellOf(customer.soldToEmailContacts) },
  { header: 'Ship to emails', width: 36, value: (customer) => cellOf(customer.shipToEmailContacts) },
  { header: 'Payer name', width: 24, value: (customer) => customer.payerName },
  { header: 'Payer number', value: (customer) => customer.payerNumber },
  { header: 'Consignment', value: (customer) => cellOf(customer.consignment) },
  { header: 'Block sync', value: (customer) => cellOf(customer.awpUpdate) },
  { header: 'Enabled', value: (customer) => cellOf(customer.enabled) },
];
