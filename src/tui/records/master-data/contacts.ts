import type { Contact } from '../../../api/routes/contacts.ts';
import { contacts } from '../../../resources/contacts.ts';
import type { ListDescription } from '../description.ts';
import { recordList } from '../record-list.ts';
import { onlyCustomer, openCustomer } from './links.ts';
import { exportAction, importAction } from './transfer.ts';

export function contactList(): ListDescription<Contact> {
  return recordList(contacts, {
    find: (text) => (/^[\d\s+()/.-]+$/.test(text) && /\d/.test(text) ? { phone: text } : { name: text }),
    form: (_, { values }) => ({ values: { customer: onlyCustomer(values) }, fields: { enabled: false } }),
    actions: {
      customersOf: {
        help: "Open the contact's customer",
        onRow: (contact, { shell }) => openCustomer(shell, contact.customerId),
      },
      importList: importAction('contacts'),
      exportList: exportAction('contacts', 'contacts'),
    },
  });
}
