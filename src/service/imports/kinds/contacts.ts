import type { Contact } from '../../../api/routes/contacts.ts';
import { customerRecord } from '../../../api/routes/customers.ts';
import { Problem } from '../../../domain/fields.ts';
import { differing } from '../../../domain/imports/cell-text.ts';
import {
  type ContactRow,
  customerColumns,
  type ImportedContact,
  planContacts,
} from '../../../domain/imports/contacts.ts';
import { type Decision, groupRows, withoutKey } from '../../../domain/imports/decision.ts';
import { isRejected, rejecting, sharedCells, usedRows } from '../../../domain/imports/plan.ts';
import { customerReference } from '../../../domain/master-data/customers.ts';
import { contactHandlers } from '../../contacts/handlers.ts';
import { contactsIn, presentContacts, withCustomer } from '../../contacts/read.ts';
import { pageOfCustomers } from '../../customers/list.ts';
import { customerFinder, presentCustomers } from '../../customers/read.ts';
import { countOf } from '../../db/conditions.ts';
import { customersIn } from '../../db/scoped.ts';
import type { Row } from '../../db/tables.ts';
import { fromJson, sentList } from '../../db/values.ts';
import { recordHandlers } from '../../records/handlers.ts';
import type { EditContext } from '../../records/kind.ts';
import type { Importer } from '../importer.ts';
import { savePlan } from '../save-plan.ts';
import { askingOnce } from './asking-once.ts';

/** An edit of a customer by hand has rights by region, which an import does not follow. */
const customerMail = recordHandlers({
  described: customerRecord,
  table: 'customers',
  finder: ({ db, scope }) => customerFinder(db, scope),
  present: (rows, { db, scope }) => presentCustomers(db, scope, rows),
  page: pageOfCustomers,
  save: (edit) =>
    edit.store({
      soldToEmails: sentList(edit.values.soldToEmailContacts),
      shipToEmails: sentList(edit.values.shipToEmailContacts),
      payerName: edit.values.payerName,
      payerNumber: edit.values.payerNumber,
    }),
});

export function contactCells({
  id,
  firstname,
  lastname,
  phoneNumber,
  number,
  customerPO,
  enabled,
}: Contact): ImportedContact {
  return { id, firstname, lastname, phone: phoneNumber, number, customerPO, enabled };
}

export function customerCells(
  row: Pick<Row<'customers'>, 'soldToEmails' | 'shipToEmails' | 'payerName' | 'payerNumber'>,
): Record<(typeof customerColumns)[number], string[] | string | null> {
  return {
    soldToEmailContacts: fromJson(row.soldToEmails),
    shipToEmailContacts: fromJson(row.shipToEmails),
    payerName: row.payerName,
    payerNumber: row.payerNumber,
  };
}

/** The counts of the spec's report. */
type Totals = Record<'updatedContacts' | 'customersWithEmails' | 'customersWithPayerInfo', number>;

export const contacts: Importer<'contacts', object> = {
  kind: 'contacts',
  async compare({ contactList }, context) {
    const { db, scope } = context;
    const totals: Totals = { updatedContacts: 0, customersWithEmails: 0, customersWithPayerInfo: 0 };
    async function* decisions(): AsyncIterable<Decision<object>[]> {
      const find = askingOnce(customerFinder(db, scope));
      const owned: { row: ContactRow; customer: Row<'customers'> }[] = [];
      for (const row of contactList) {
        const customer = row.values.customer ? await find(row.values.customer) : undefined;
        if (!customer) yield [withoutKey(row)];
        else if (!(customer instanceof Problem)) owned.push({ row, customer });
        else
          yield [{ ...withoutKey(row), notes: rejecting([row], [{ field: 'customer', message: customer.message }]) }];
      }
      for (const own of groupRows(owned, ({ customer }) => customer.id).groups.values()) {
        const rows = own.map(({ row }) => row);
        yield await saveRowsOf(own[0].customer, rows, totals, context);
      }
    }
    return { stored: await countOf(contactsIn(db, scope)), decisions: decisions(), totals };
  },
  async template({ db, scope }) {
    const first = await customersIn(db, scope).selectAll().orderBy('id').limit(1).executeTakeFirst();
    if (!first) return {};
    // The customer is a real one, so an example that is left in must keep its emails and its payer.
    const own = Object.entries(customerCells(first)).map(([key, value]) => [key, [value ?? []].flat().join(', ')]);
    return { example: { customer: customerReference(first), ...Object.fromEntries(own) } };
  },
};

async function saveRowsOf(
  customer: Row<'customers'>,
  rows: ContactRow[],
  totals: Totals,
  context: EditContext,
): Promise<Decision<object>[]> {
  const { db: tx, scope } = context;
  const { id } = customer;
  const name = `Customer ${customerReference(customer)}`;
  const stored = await withCustomer(contactsIn(tx, scope))
    .where('customerId', '=', id)
    .orderBy('contacts.id')
    .execute();
  const { people, others } = planContacts(rows, presentContacts(stored).map(contactCells));
  const { wanted, refusal } = sharedCells(name, customerColumns, [...people, ...others]);
  if (refusal) return [refusal];

  const decisions: Decision<object>[] = others.filter(isRejected);
  for (const plan of people) {
    const decision = await savePlan(tx, plan, async (changed) => {
      const input = { ...changed, ...(!plan.before && { customer: { id } }) };
      const saved = await contactHandlers.saveWithin(context, input, plan.before && { id: plan.before.id });
      totals.updatedContacts++;
      return contactCells(saved);
    });
    decisions.push(decision);
  }

  const used = usedRows([...people, ...others]);
  if (used.length === 0) return decisions;
  if (wanted.soldToEmailContacts || wanted.shipToEmailContacts) totals.customersWithEmails++;
  if (wanted.payerName || wanted.payerNumber) totals.customersWithPayerInfo++;
  const before = customerCells(customer);
  // The customer counts as a record when it changes, or when a row is about it alone.
  if (Object.keys(differing(wanted, before)).length === 0 && others.every(isRejected)) return decisions;
  const own = await savePlan<object>(tx, { name, rows: used, notes: [], before, wanted }, async (changed) => {
    const saved = await customerMail.saveWithin(context, changed, { id });
    return Object.fromEntries(customerColumns.map((key) => [key, saved[key]]));
  });
  return [...decisions, own];
}
