import { contactRecord } from '../../api/routes/contacts.ts';
import { contactErrors, contactKeys } from '../../domain/master-data/contacts.ts';
import { digitsOf } from '../../domain/text.ts';
import { countryFinder } from '../countries/read.ts';
import { customerFinder } from '../customers/read.ts';
import { allOf, contains, hasFlag, oneOf } from '../db/conditions.ts';
import { byNumber, byText, readPage } from '../db/paging.ts';
import { customerOfProviders, inRegion } from '../db/scoped.ts';
import { flag } from '../db/values.ts';
import type { Handlers } from '../handlers.ts';
import { providerIdsOf } from '../providers/read.ts';
import { orKept } from '../records/edit.ts';
import { recordHandlers } from '../records/handlers.ts';
import { idsOf, References } from '../references.ts';
import { contactFinder, contactsIn, presentContacts, withCustomer } from './read.ts';

export const contactHandlers = recordHandlers({
  described: contactRecord,
  table: 'contacts',
  finder: ({ db, scope }, { customer }) => contactFinder(db, scope, customer),
  present: presentContacts,

  async page(request, context) {
    const { db, scope, caller } = context;
    const references = new References();
    const customers = await references.many('customers', request.customers, customerFinder(db, scope));
    const providerIds = await providerIdsOf(request, references, context);
    await references.many('countries', request.countries, countryFinder(db));
    references.refuseUnknown();
    return readPage(request, {
      matching: contactsIn(db, scope).where(
        allOf(
          inRegion('customers.region', request.region, caller),
          request.name && contains('contacts.nameKey', request.name),
          request.phone && contains('contacts.searchKey', digitsOf(request.phone) || request.phone),
          oneOf('contacts.customerId', idsOf(customers, request.customersIds)),
          providerIds.length > 0 && customerOfProviders(providerIds),
          oneOf('customers.countryCode', request.countries),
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
