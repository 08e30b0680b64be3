import { contactRecord, routes } from '../api/routes/contacts.ts';
import { contactName } from '../domain/master-data/contacts.ts';
import { recordResource } from './record.ts';
import { enabledColumn } from './view.ts';

export const contacts = recordResource(contactRecord, {
  routes,
  calls: (api) => api.contacts,
  key: { label: "The contact's id or full name", placeholder: 'CONTACT' },
  formValues: (contact) => ({ phone: contact.phoneNumber }),
  nameOf: (contact) => `${contactName(contact) || contact.phoneNumber} at ${contact.customerName}`,
  acrossRegions: ['customers', 'providers', 'countries', 'phone'],
  columns: [
    { header: 'Id', text: (contact) => contact.id },
    { header: 'Name', text: contactName, shrinks: true },
    { header: 'Phone', text: (contact) => contact.phoneNumber },
    { header: 'Customer', text: (contact) => contact.customerNumber },
    { header: 'Customer name', text: (contact) => contact.customerName, shrinks: true, sort: 'customer' },
    enabledColumn,
    { header: 'Number', text: (contact) => contact.number, optional: true },
  ],
  moreLines: (contact) => [{ label: 'Customer PO', text: contact.customerPO }],
});
