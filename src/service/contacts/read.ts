import type { SelectQueryBuilder } from 'kysely';
import type { Contact } from '../../api/routes/contacts.ts';
import type { Scope } from '../../domain/access/scope.ts';
import { Problem, type Reference } from '../../domain/fields.ts';
import { contactName } from '../../domain/master-data/contacts.ts';
import { fold } from '../../domain/text.ts';
import { customerFinder } from '../customers/read.ts';
import { allOf, equals } from '../db/conditions.ts';
import type { Reader } from '../db/database.ts';
import { customersIn, type Query } from '../db/scoped.ts';
import type { Row, Tables } from '../db/tables.ts';
import { type Finder, idIn, mostCandidates, theOne } from '../references.ts';

type StoredContact = Row<'contacts'> & { customerNumber: string | null; customerName: string };

/** Contacts with their customer, which decides who reaches them. */
export function contactsIn(db: Reader, scope: Scope): Query<'customers' | 'contacts'> {
  return customersIn(db, scope).innerJoin('contacts', 'contacts.customerId', 'customers.id');
}

export function withCustomer(
  contacts: Query<'customers' | 'contacts'>,
): SelectQueryBuilder<Tables, 'customers' | 'contacts', StoredContact> {
  return contacts
    .selectAll('contacts')
    .select(['customers.number as customerNumber', 'customers.name as customerName']);
}

/** By id, else by first and last name; with a customer, among its contacts. */
export function contactFinder(db: Reader, scope: Scope, customer?: Reference | null): Finder<StoredContact> {
  return async (reference) => {
    const owner = customer ? await customerFinder(db, scope)(customer) : undefined;
    if (owner instanceof Problem) return owner;
    const named =
      typeof reference === 'string' && fold(reference) && !idIn(reference)
        ? equals('contacts.nameKey', fold(reference))
        : equals('contacts.id', idIn(reference));
    const found = await withCustomer(contactsIn(db, scope))
      .where(allOf(named, equals('contacts.customerId', owner?.id)))
      .orderBy('contacts.id')
      .limit(mostCandidates)
      .execute();
    return theOne(reference, found, {
      noun: 'contact',
      describe: (contact) => `${contact.id} ${contactName(contact)} at ${contact.customerName}`,
      mend: 'Give an id or a full name from "planner contacts list".',
    });
  };
}

export function presentContacts(rows: StoredContact[]): Contact[] {
  return rows.map((row) => ({
    id: row.id,
    version: row.version,
    number: row.number,
    firstname: row.firstname,
    lastname: row.lastname,
    phoneNumber: row.phone,
    customerPO: row.customerPO,
    enabled: row.enabled === 1,
    customerId: row.customerId,
    customerNumber: row.customerNumber,
    customerName: row.customerName,
  }));
}
