import * as field from '../field-kinds.ts';
import type { InputOf, ValuesOf } from '../fields.ts';
import { languageField } from '../master-data/languages.ts';
import { treatmentFields } from '../materials/treatment-fields.ts';
import { detailFields, keysOf } from './details.ts';
import { sequences, specialProcesses } from './lists.ts';
import { orderTypes } from './types.ts';

const moment = { placeholder: 'WHEN', help: "2026-09-14 08:00, on the ship-to's clock; a bare date means 08:00" };
const customer = { placeholder: 'CUSTOMER' };
const person = { placeholder: 'EMAIL', refersTo: 'users' } as const;

const referenceFields = {
  provider: field.reference({
    label: 'Provider',
    help: "plant or name; by default the customer's",
    refersTo: 'providers',
  }),
  soldTo: field.reference({ label: 'Sold to', help: 'SAP number or exact name', refersTo: 'soldTos', ...customer }),
  shipTo: field.reference({
    label: 'Ship to',
    help: 'by default the sold-to, if it is both',
    refersTo: 'shipTos',
    ...customer,
  }),
  room: field.reference({ label: 'Room', help: "one of the ship-to's", refersTo: 'rooms' }),
  crop: field.reference({ label: 'Crop', help: 'such as APPLE', refersTo: 'crops' }),
  applicator: field.reference({ label: 'Applicator', ...person }),
  validator: field.reference({ label: 'Validator', ...person }),
  accountManager: field.reference({
    label: 'Account manager',
    help: "SAP number, name or email; by default the customer's",
    refersTo: 'accountManagers',
  }),
};
export type ReferenceKey = keyof typeof referenceFields;
export const referenceKeys = keysOf(referenceFields);

/** The order input: one shape for a JSON file, the field flags, the prompts and the service. */
export const orderFields = {
  type: field.choice(orderTypes, { label: 'Order type', placeholder: 'TYPE', required: true }),
  ...referenceFields,
  applicationDate: field.text({ label: 'Application date', ...moment }),
  validationDate: field.text({ label: 'Validation date', ...moment, help: 'by default a day after the application' }),
  language: languageField({ label: 'Language', help: "by default the customer's" }),
  sequence: field.choice(sequences, { label: 'Sequence' }),
  parentOrderNumber: field.integer({ label: 'Parent order', min: 1, tooLarge: 'Higher number than expected' }),
  specialProcess: field.choice(specialProcesses, { label: 'Special process' }),
  selfApplication: field.boolean({ label: 'Self-application', help: 'renames a SMARTFRESH or HARVISTA order' }),
  isHarvistaMaintenance: field.boolean({ label: 'Maintenance', help: 'renames a HARVISTA order' }),
  externalOrigin: field.text({ label: 'External origin', help: 'the order starts as ONLINE, until it is accepted' }),
  externalId: field.text({ label: 'External id', help: 'yours; a second create with it makes no second order' }),
  ...treatmentFields,
  ...detailFields,
};
export type OrderInput = InputOf<typeof orderFields>;
export type OrderValues = ValuesOf<typeof orderFields>;
export type OrderKey = keyof typeof orderFields;
export const orderKeys = keysOf(orderFields);

/** The key that an error is under: `actimist` for `actimist.binsSizes.0`. */
export function rootKey({ field }: { field: string }): string {
  return field.split('.', 1)[0] ?? field;
}

/** Whether a value says anything. A switch that is off, and an empty list, do not. */
export function isFilled(value: unknown): boolean {
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}

export function filledOf<Values extends object, Key extends keyof Values>(
  values: Values,
  keys: readonly Key[],
): Partial<Pick<Values, Key>> {
  const filled: Partial<Pick<Values, Key>> = {};
  for (const key of keys) if (isFilled(values[key])) filled[key] = values[key];
  return filled;
}
