import * as field from '../field-kinds.ts';
import type { Field, FieldOptions, Reference } from '../fields.ts';
import { digitsOf, searchKey } from '../text.ts';

export const customerTypes = { soldTo: 1, shipTo: 2, both: 3 } as const;
export type CustomerType = (typeof customerTypes)[keyof typeof customerTypes];

export const customerTypeLabels: Record<CustomerType, string> = { 1: 'sold-to', 2: 'ship-to', 3: 'both' };

export const isSoldTo = (type: CustomerType): boolean => type !== customerTypes.shipTo;
export const isShipTo = (type: CustomerType): boolean => type !== customerTypes.soldTo;

export function accountGroupOf(type: CustomerType): 'Z001' | 'Z002' {
  return isSoldTo(type) ? 'Z001' : 'Z002';
}

/** SAP has one group for sold-tos, whether or not they also take deliveries, so a known one keeps its type. */
export function typeOfAccountGroup(group: string, before?: CustomerType): CustomerType | undefined {
  if (before && accountGroupOf(before) === group) return before;
  return group === 'Z001' ? customerTypes.both : group === 'Z002' ? customerTypes.shipTo : undefined;
}

/** SAP pads a number that is all digits with zeros: `0000100101` and `100101` are one customer. */
export function sapNumber(text: string): string {
  const number = text.trim().toUpperCase();
  return /^\d+$/.test(number) ? number.replace(/^0+(?=\d)/, '') : number;
}

/** What a file calls a customer. One that was made by hand may have no number. */
export function customerReference({ id, number }: { id: number; number: string | null }): string {
  return number ?? `id:${id}`;
}

/** Both of its days count, and one that is not given sets no limit. */
export function seasonPassRunsOn(
  { seasonPassFrom, seasonPassTo }: Partial<Record<'seasonPassFrom' | 'seasonPassTo', string | null>>,
  day: string,
): boolean {
  return (seasonPassFrom ?? day) <= day && day <= (seasonPassTo ?? day);
}

export function customerField(options: FieldOptions): Field<Reference, 'reference', false> {
  return field.reference({
    help: 'SAP number or exact name',
    placeholder: 'CUSTOMER',
    refersTo: 'customers',
    ...options,
  });
}

interface Searchable {
  number: string | null;
  name: string;
  name2: string | null;
  code: string | null;
  city: string | null;
  phone: string | null;
}

/** The stored keys of a customer. Write them whenever one of their sources changes. */
export function customerKeys({ number, name, name2, code, city, phone }: Searchable): {
  nameKey: string;
  searchKey: string;
} {
  const key = searchKey(name, name2, number, code, city, phone && digitsOf(phone));
  // Its first line is the folded name.
  return { nameKey: name && (key.split('\n', 1)[0] ?? ''), searchKey: key };
}
