import { contactErrors, nobody } from '../../domain/master-data/contacts.ts';
import { contactHandlers } from '../contacts/handlers.ts';
import type { EditContext } from '../records/kind.ts';
import type { CustomerEdit } from './save.ts';

/**
 * Checks the `contact` of a customer's body, and answers what saves it once the customer has an id.
 * Without an id of its own it is the customer's present contact, or a new one when there is none.
 */
export async function planContact(
  edit: CustomerEdit,
  context: EditContext,
): Promise<((customerId: number) => Promise<unknown>) | undefined> {
  const { id, ...values } = edit.values.contact ?? {};
  const own = context.db
    .selectFrom('contacts')
    .selectAll()
    .where('customerId', '=', edit.before?.id ?? 0);
  if (Object.keys(values).length === 0) return undefined;
  const stored = await (id ? own.where('id', '=', id) : own.where('enabled', '=', 1).orderBy('id')).executeTakeFirst();
  if (id && !stored) edit.wrong({ field: 'contact.id', message: `This customer has no contact with the id ${id}.` });
  // A form sends its empty contact fields too.
  if (!stored && Object.values(values).every((value) => value === null)) return undefined;

  const errors = contactErrors({ ...nobody, ...stored, ...values });
  edit.wrong(...errors.map(({ field, message }) => ({ field: `contact.${field}`, message })));
  return (customerId) =>
    contactHandlers.saveWithin(context, { ...values, customer: { id: customerId } }, stored && { id: stored.id });
}
