import type { Contact } from '../../../api/routes/contacts.ts';
import { contactList } from '../../../domain/imports/contacts.ts';
import { customerReference } from '../../../domain/master-data/customers.ts';
import { isAmong } from '../../db/conditions.ts';
import { customersIn } from '../../db/scoped.ts';
import type { ReadContext } from '../../handlers.ts';
import { contactCells, customerCells } from '../../imports/kinds/contacts.ts';
import type { ExportColumn } from '../download.ts';
import { columnsOf } from './export.ts';

/** An archive keeps these too. */
export async function contactLines(items: Contact[], { db, scope }: Pick<ReadContext, 'db' | 'scope'>) {
  const owners = await customersIn(db, scope)
    .select(['id', 'soldToEmails', 'shipToEmails', 'payerName', 'payerNumber'])
    .where(isAmong('id', [...new Set(items.map(({ customerId }) => customerId))]))
    .execute();
  const cells = new Map(owners.map((owner) => [owner.id, customerCells(owner)]));
  return items.map((contact) => ({
    ...contactCells(contact),
    ...cells.get(contact.customerId),
    customer: customerReference({ id: contact.customerId, number: contact.customerNumber }),
    customerName: contact.customerName,
  }));
}
export type ContactLine = Awaited<ReturnType<typeof contactLines>>[number];

export const contactColumns: ExportColumn<ContactLine>[] = [
  ...columnsOf(contactList, {
    firstname: 18,
    lastname: 18,
    phone: 20,
    soldToEmailContacts: 36,
    shipToEmailContacts: 36,
    payerName: 24,
  }),
  { header: 'Customer name', width: 30, value: (contact) => contact.customerName },
];
