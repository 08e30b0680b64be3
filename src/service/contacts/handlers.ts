import { contactRecord } from '../../api/routes/contacts.ts';
import { contactErrors, contactKeys } from '../../domain/master-data/contacts.ts';
import { digitsOf } from '../../domain/text.ts';
import { ownerCondition } from '../customers/filter.ts';
import { customerFinder } from '../customers/read.ts';
import { allOf, contains, hasFlag } from '../db/conditions.ts';
import { byNumber, byText, readPage } from '../db/paging.ts';
import { flag } from '../db/values.ts';
import type { Handlers } from '../handlers.ts';
import { orKept } from '../records/edit.ts';
import { recordHandlers } from '../records/handlers.ts';
import { contactFinder, contactsIn, presentContacts, withCustomer } from './read.ts';

export const contactHandlers = recordHandlers({
  described: contactRecord,
  table: 'contacts',
  finder: ({ db, scope }, { customer }) => contactFinder(db, scope, customer),
  present: presentContacts,

  async page(request, context) {
    return readPage(request, {
      matching: contactsIn(context.db, context.scope).where(
        allOf(
          await ownerCondition(request, context),
          request.name && contains('contacts.nameKey', request.name),
          request.phone && contains('contacts.searchKey', digitsOf(request.phone) || request.phone),
          hasFlag('contacts.enabled', request.enabled),
        ),
      ),
      select: withCustomer,
      id: 'contacts.id',
      sorts: { name: byText('contacts.nameKey'), customer: byText('customers.nameKey'), id: byNumber('contacts.id') },
      defaultSort: { field: 'name', dir: 'asc' },
      present: presentContacts,
    });
  },

  async save(edit, { db, scope }) {
    const { before, values } = edit;
    const customer = await edit.one('customer', values.customer, customerFinder(db, scope));
    const person = {
      firstname: orKept(values.firstname, before?.firstname),
      lastname: orKept(values.lastname, before?.lastname),
      phone: orKept(values.phone, before?.phone),
      number: orKept(values.number, before?.number),
    };
    edit.wrong(...contactErrors(person));
    await edit.store({
      customerId: customer?.id,
      ...person,
      ...contactKeys(person),
      customerPO: values.customerPO,
      enabled: flag(values.enabled ?? before?.enabled !== 0),
    });
  },
});

export const handlers: Handlers<'contacts'> = contactHandlers;
