import { largestPage } from '../../../api/paging.ts';
import type { Customer } from '../../../api/routes/customers.ts';
import { PlannerError } from '../../../domain/errors.ts';
import { isShipTo } from '../../../domain/master-data/customers.ts';
import { counted } from '../../../domain/text.ts';
import { contacts } from '../../../resources/contacts.ts';
import { customers } from '../../../resources/customers.ts';
import { saveDialog } from '../../dialogs/save.ts';
import type { Values } from '../../form/fields.ts';
import { openOrdersOf } from '../../screens/orders.tsx';
import type { Shell } from '../../shell/shell.ts';
import type { ListContext, ListDescription } from '../description.ts';
import { openList } from '../list-screen.tsx';
import { recordList } from '../record-list.ts';
import { contactList } from './contacts.ts';
import { customerForm, editRefusal, mayChangeType } from './customer-form.ts';
import { candidate } from './links.ts';
import { roomList } from './rooms.ts';
import { exportAction, exporting, importAction } from './transfer.ts';

/** The filters that mean the same for a customer and for its contacts. */
const sharedFilters = ['providers', 'countries', 'region'];

const belongingTo = (customer: Customer): Values => ({
  customers: [candidate(customer.id, customers.nameOf(customer), customer.number)],
});

async function exportContacts({ shell, filter, flags }: ListContext<Customer>): Promise<void> {
  const { api } = shell.session;
  const isShared = Object.keys(filter).every((key) => sharedFilters.includes(key));
  const page = isShared ? undefined : await api.customers.page({ ...filter, pageSize: largestPage, total: 'none' });
  if (page?.next) {
    throw new PlannerError('usage', `These filters find more than ${counted(largestPage, 'customer')}.`, {
      hint: 'Narrow them, or filter only by provider, country and region.',
    });
  }
  const wanted = page ? { customersIds: page.content.map(({ id }) => id), region: 'all' } : filter;
  shell.showDialog(
    saveDialog(shell, {
      ...exporting('contacts', contacts.noun),
      intro: "The contacts of the customers that match the list's filters, on every page.",
      download: (_, format) => api.recordExports.contacts({ ...wanted, format }),
      command: (path) => (isShared && flags ? ['exports', 'contacts', ...flags, '--out', path] : undefined),
    }),
  );
}

export function customerList(shell: Shell): ListDescription<Customer> {
  const { account } = shell.session;
  return recordList(customers, {
    find: (text) => (/^\d+$/.test(text) ? { number: text } : { name: text }),
    whyNot(customer, doing) {
      const refusal = editRefusal(account, customer);
      if (refusal && !(doing === 'edit' && mayChangeType(account, customer))) throw refusal;
      return undefined;
    },
    effects: { disable: 'New orders cannot use a disabled customer.' },
    form: (item) => customerForm(account, item),
    actions: {
      roomsOf: {
        help: "List the customer's rooms",
        whyNot: ({ type }) => !isShipTo(type) && 'It is only a sold-to, so it has no rooms.',
        onRow: (customer) => openList(shell, roomList(shell), belongingTo(customer)),
      },
      contactsOf: {
        help: "List the customer's contacts",
        onRow: (customer) => openList(shell, contactList(), belongingTo(customer)),
      },
      ordersOf: {
        help: "List the customer's orders",
        onRow: ({ id, name }) => openOrdersOf(shell, { name, filter: { customerId: id } }),
      },
      importList: importAction('customers'),
      importContacts: importAction('contacts'),
      exportList: exportAction('customers', 'customers'),
      exportContacts: {
        help: "Export these customers' contacts",
        whenEmpty: 'No contacts to export, the list is empty',
        onList: exportContacts,
      },
    },
  });
}
