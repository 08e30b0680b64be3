import { isDay } from '../days.ts';
import type { FieldError } from '../errors.ts';
import * as field from '../field-kinds.ts';
import { type Field, type FieldOptions, Problem } from '../fields.ts';
import * as nested from '../nested-fields.ts';
import { addressFields, nameField } from './address.ts';
import { contactFields } from './contacts.ts';
import { type CustomerType, customerTypeLabels, customerTypes } from './customers.ts';
import { emailList } from './email-list.ts';
import { languageField } from './languages.ts';
import { providerField } from './providers.ts';
import { sapKey } from './sap-key.ts';

const typeWords = { ...customerTypes, 1: 1, 2: 2, 3: 3 } as const;
const typeNames = Object.values(customerTypeLabels);

export function customerTypeField(options: FieldOptions): Field<CustomerType, 'text', false> {
  return field.parsed<CustomerType>(
    { placeholder: 'TYPE', choices: typeNames, ...options },
    (word) => field.lookUp(word, typeWords) ?? field.notOneOf(word, typeNames),
  );
}

/** Not `field.day`: SAP's "until further notice" is 9999-12-31. */
function validityDay(label: string): Field<string, 'text', false> {
  const day = field.day({ label });
  // The calendar repeats every 400 years.
  const isFarDay = (text: string): boolean =>
    /^\d{4}-/.test(text) && isDay(`${2000 + (Number(text.slice(0, 4)) % 400)}${text.slice(4)}`);
  return field.parsed(day, (text) => (isFarDay(text) ? text : day.read(text)));
}

export const notANumber = 'Customer number is not a number';
const number = sapKey({ label: 'SAP number', help: 'digits; 0 means none' });

export const seasonPassProduct = field.text({ label: 'Season pass product', flag: 'season-pass-product' });

/** What a person or an import can say of a customer. */
export const customerFields = {
  name: nameField,
  name2: field.text({ label: 'Second line of the name' }),
  number: field.parsed(number, (text) => {
    const read = number.read(text);
    return read instanceof Problem ? new Problem(notANumber) : read;
  }),
  type: customerTypeField({ label: 'Type', help: 'a new customer is both' }),
  accountGroup: field.choice(['Z001', 'Z002'], { label: 'Account group', flag: false }),
  code: field.text({ label: 'Customer code' }),
  ...addressFields,
  phone: field.text({ label: 'Phone' }),
  language: languageField({ label: 'Language' }),
  providers: field.many(providerField({ label: 'Providers' })),
  addProviders: field.many(providerField({ label: 'Add a provider', flag: 'add-provider' })),
  removeProviders: field.many(providerField({ label: 'Remove a provider', flag: 'remove-provider' })),
  providerTypes: nested.rows(
    { provider: providerField({ required: true }), type: customerTypeField({ label: 'Type', required: true }) },
    {
      label: 'What each provider serves it as',
      help: 'like [{"provider":"4101","type":"ship-to"}]',
      max: 1000,
      tooMany: 'Must hold at most 1000 providers.',
    },
  ),
  defaultProvider: providerField({ label: 'Default provider', flag: 'default-provider' }),
  soldToEmailContacts: emailList('sold to emails', { label: 'Sold to emails', flag: 'sold-to-emails' }),
  shipToEmailContacts: emailList('ship to emails', { label: 'Ship to emails', flag: 'ship-to-emails' }),
  payerName: field.text({ label: 'Payer name' }),
  payerNumber: sapKey({ label: 'Payer number' }),
  consignment: field.boolean({ label: 'Consignment' }),
  /** `planner contacts` is the way for people. */
  contact: nested.group({ id: field.id('Id'), ...contactFields }, { label: 'Contact', flag: false }),
  awpUpdate: field.boolean({ label: 'Block sync', help: 'imports leave it alone', flag: 'block-sync' }),
  seasonPass: sapKey({ label: 'Season pass', help: "its contract's number" }),
  seasonPassFrom: validityDay('Season pass starts'),
  seasonPassTo: validityDay('Season pass ends'),
  seasonPassProducts: {
    ...field.many(seasonPassProduct),
    // A product's name may hold commas, as in "SmartFresh 3,3%".
    read(raw: unknown): string[] | Problem {
      const products = [...new Set([raw].flat().map(seasonPassProduct.read))];
      if (products.length > 1000) return new Problem('Must hold at most 1000 values.');
      return products.find((each) => each instanceof Problem) ?? (products as string[]).filter(Boolean);
    },
  },
  enabled: field.boolean({ label: 'Enabled' }),
};

export function seasonPassErrors(contract: string | null, from: string | null, to: string | null): FieldError[] {
  if (!contract) return [{ field: 'seasonPass', message: "Dates and products need the season pass's number." }];
  if (!from || !to || from <= to) return [];
  return [{ field: 'seasonPassTo', message: `Contract ${contract} would end on ${to}, before it starts on ${from}.` }];
}
