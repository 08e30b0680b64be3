import * as field from '../field-kinds.ts';
import { contactErrors, contactFields, contactName, nobody } from '../master-data/contacts.ts';
import { customerFields } from '../master-data/customer-fields.ts';
import { customerField } from '../master-data/customers.ts';
import { digitsOf, fold } from '../text.ts';
import { differing } from './cell-text.ts';
import { groupRows, mergeRows, withoutKey } from './decision.ts';
import { digitsCell } from './digits-cell.ts';
import { listCell } from './list-cell.ts';
import { type Plan, rejecting } from './plan.ts';
import { examples } from './sap-fields.ts';
import { column, type RowOf } from './source.ts';

export const contactList = {
  fileName: 'contacts.xlsx',
  anyName: true,
  columns: {
    customer: column(digitsCell(customerField({ label: 'Customer', required: true })), [
      'Customer',
      'Customer number',
      'KUNNR',
    ]),
    firstname: column(contactFields.firstname, ['First name']),
    lastname: column(contactFields.lastname, ['Last name', 'Surname']),
    phone: column(digitsCell(contactFields.phone), ['Phone', 'Phone number', 'Telephone']),
    number: column(digitsCell(contactFields.number), ['Contact number']),
    customerPO: column(contactFields.customerPO, ['Customer PO']),
    enabled: column(field.boolean({ label: 'Enabled' }), ['Enabled']),
    soldToEmailContacts: column(listCell(customerFields.soldToEmailContacts), ['Sold to emails', 'Sold to email']),
    shipToEmailContacts: column(listCell(customerFields.shipToEmailContacts), ['Ship to emails', 'Ship to email']),
    payerName: column(customerFields.payerName, ['Payer name']),
    payerNumber: column(customerFields.payerNumber, ['Payer number']),
  },
  example: {
    customer: examples.customer,
    firstname: 'Erika',
    lastname: 'Example',
    phone: '+39 0473 000000',
    enabled: 'yes',
    soldToEmailContacts: 'office@example.com, accounts@example.com',
    shipToEmailContacts: 'store@example.com',
    payerName: 'Example Cooperative',
    payerNumber: examples.customer,
  },
};
export type ContactRow = RowOf<typeof contactList>;

/** The columns that are about the customer, and not about one of its contacts. */
export const customerColumns = ['soldToEmailContacts', 'shipToEmailContacts', 'payerName', 'payerNumber'] as const;
const personColumns = ['firstname', 'lastname', 'phone', 'number', 'customerPO'] as const;

export type ImportedContact = Record<(typeof personColumns)[number], string | null> & { id: number; enabled: boolean };

const personIn = ({ values: { firstname, lastname, phone, number, customerPO, enabled } }: ContactRow) => ({
  ...{ firstname, lastname, phone, number, customerPO },
  enabled: enabled ?? undefined,
});
const nameIn = ({ values }: ContactRow): string => contactName({ ...nobody, ...values });
const phoneKey = (phone: string | null | undefined): string => digitsOf(phone ?? '') || (phone ?? '');

type Test = (row: ContactRow, contact: ImportedContact) => boolean;
const isUnchanged: Test = (row, contact) => Object.keys(differing(personIn(row), contact)).length === 0;
const hasNumber: Test = ({ values }, { number }) => number !== null && values.number === number;
const isNamesake: Test = (row, contact) => {
  const { phone } = row.values;
  const hasName = (['firstname', 'lastname'] as const).every(
    (key) => row.values[key] === undefined || fold(row.values[key] ?? '') === fold(contact[key] ?? ''),
  );
  return hasName && (nameIn(row) !== '' || (Boolean(phone) && phoneKey(phone) === phoneKey(contact.phone)));
};

/**
 * The contacts that one customer's rows speak of, and the rows that name nobody. Neither names nor numbers are
 * unique, so each row takes a contact that no other has taken: one that it leaves as it is, else by number, else by name.
 */
export function planContacts(
  rows: ContactRow[],
  stored: ImportedContact[],
): { people: Plan<ImportedContact>[]; others: Plan<never>[] } {
  const namesSomeone = (row: ContactRow): boolean =>
    row.problems.length === 0 && personColumns.some((key) => row.values[key]);
  const claims = new Map<ImportedContact, [ContactRow, ...ContactRow[]]>();
  const unclear: Plan<ImportedContact>[] = [];
  let open = rows.filter(namesSomeone);
  for (const test of [isUnchanged, hasNumber, isNamesake]) {
    open = open.filter((row) => {
      const fitting = stored.filter((contact) => test(row, contact));
      const free = fitting.filter((contact) => !claims.has(contact));
      // Two numbers are two contacts, whatever their names.
      const [contact, rival] = free.length > 0 || (test === isNamesake && row.values.number) ? free : fitting;
      if (!contact) return true;
      if (rival && test !== isUnchanged) unclear.push(ambiguous(row, test === hasNumber ? 'number' : 'lastname'));
      else if (!claims.get(contact)?.push(row)) claims.set(contact, [row]);
      return false;
    });
  }
  const keyOf = (row: ContactRow): string =>
    row.values.number ? `number ${row.values.number}` : fold(nameIn(row)) || `phone ${phoneKey(row.values.phone)}`;
  const added = [...groupRows(open, keyOf).groups.values()];
  return {
    people: [
      ...[...claims].map(([before, own]) => planOf(own, before)),
      ...added.map((own) => planOf(own)),
      ...unclear,
    ],
    others: rows.filter((row) => !namesSomeone(row)).map((row) => ({ ...withoutKey(row), wanted: {} })),
  };
}

function planOf(rows: [ContactRow, ...ContactRow[]], before?: ImportedContact): Plan<ImportedContact> {
  const wanted = personIn(rows[0]);
  const after = { ...nobody, ...before, ...differing(wanted, before) };
  const name = `Contact "${contactName(after) || (after.phone ?? after.number ?? '')}" of ${rows[0].values.customer}`;
  const merged = mergeRows(rows, name, { among: Object.keys(wanted) });
  return { name, rows, notes: [...merged, ...rejecting(rows, contactErrors(after))], before, wanted };
}

function ambiguous(row: ContactRow, field: string): Plan<never> {
  const message = 'It fits several contacts of this customer. Tell them apart first, with "planner contacts edit".';
  return { ...withoutKey(row), notes: rejecting([row], [{ field, message }]), wanted: {} };
}
