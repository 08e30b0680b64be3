import type { FieldError } from '../errors.ts';
import * as field from '../field-kinds.ts';
import { Problem } from '../fields.ts';
import { digitsOf, fold, searchKey } from '../text.ts';

export const contactFields = {
  firstname: field.text({ label: 'First name' }),
  lastname: field.text({ label: 'Last name' }),
  phone: field.text({ label: 'Phone' }),
  number: field.parsed({ label: 'Contact number', help: 'digits only', placeholder: 'NUMBER' }, (text) =>
    /^\d{1,30}$/.test(text) ? text : new Problem('Contact number must be only numbers'),
  ),
  customerPO: field.text({ label: 'Customer PO' }),
};

type Person = Record<'firstname' | 'lastname' | 'phone' | 'number', string | null>;

export const nobody = { firstname: null, lastname: null, phone: null, number: null };

export function contactName({ firstname, lastname }: Pick<Person, 'firstname' | 'lastname'>): string {
  return [firstname, lastname].filter(Boolean).join(' ');
}

export function contactErrors(person: Person): FieldError[] {
  if (contactName(person) || person.phone) return [];
  return [{ field: 'lastname', message: 'A contact needs a name or a phone.' }];
}

/** The stored keys of a contact. Write them whenever one of their sources changes. */
export function contactKeys(person: Person): { nameKey: string; searchKey: string } {
  const name = contactName(person);
  return { nameKey: fold(name), searchKey: searchKey(name, person.number, person.phone && digitsOf(person.phone)) };
}
