import * as field from '../field-kinds.ts';
import { type InputOf, Problem, type ValuesOf } from '../fields.ts';
import { languageField } from '../master-data/languages.ts';
import { formulationField, levelField } from '../materials/formulations.ts';
import type { CountryFeature } from './features.ts';
import { orderTypes } from './types.ts';

const moment = { placeholder: 'WHEN', help: "2026-09-14 08:00, on the ship-to's clock; a bare date means 08:00" };

export const sequences = ['FIRST', 'SECOND', 'THIRD', 'REAPP', 'FULL', 'PRORATA'] as const;

/**
 * The plain values of an order: stored, shown and exported as they are. A new one needs a line here, and one in
 * `detailFeatures` when only some countries show it.
 */
export const detailFields = {
  customerPO: field.text({ label: 'Customer PO' }),
  orderNote: field.text({ label: 'Note', max: 500, tooLong: 'Order note is greater than 500 characters' }),
  contactFirstname: field.text({ label: 'Contact first name' }),
  contactLastname: field.text({ label: 'Contact last name' }),
  contactPhone: field.text({ label: 'Contact phone' }),
  contactNumber: field.parsed({ label: 'Contact number', placeholder: 'DIGITS' }, (number) =>
    /^\d{1,20}$/.test(number) ? number : new Problem('Contact number must be only numbers'),
  ),
  servProviderReference: field.text({ label: 'Provider reference' }),
  aficOrderNumber: field.text({ label: 'AFIC order number' }),
  ddtNumber: field.text({ label: 'DDT number' }),
  ddtDate: field.day({ label: 'DDT date' }),
  payerName: field.text({ label: 'Payer name' }),
  payerNumber: field.text({ label: 'Payer number' }),
  isFoc: field.boolean({ label: 'Free of charge' }),
  approvedBy: field.text({ label: 'Approved by' }),
};
export type OrderDetails = ValuesOf<typeof detailFields>;
export type DetailKey = keyof typeof detailFields;
export const detailKeys = Object.keys(detailFields) as DetailKey[];

export const detailFeatures: Partial<Record<DetailKey, CountryFeature>> = {
  servProviderReference: 'servProviderReference',
  aficOrderNumber: 'aficOrderNumber',
  ddtNumber: 'ddt',
  ddtDate: 'ddt',
  payerName: 'payer',
  payerNumber: 'payer',
  isFoc: 'foc',
  approvedBy: 'foc',
};

/** The order input: one shape for a JSON file, the field flags and the service. */
export const orderFields = {
  type: field.choice(orderTypes, { label: 'Order type', placeholder: 'TYPE', required: true }),
  provider: field.reference({ label: 'Provider', help: "plant or name; by default the customer's" }),
  soldTo: field.reference({ label: 'Sold to', help: 'SAP number or exact name', placeholder: 'CUSTOMER' }),
  shipTo: field.reference({ label: 'Ship to', help: 'by default the sold-to, if it is both', placeholder: 'CUSTOMER' }),
  room: field.reference({ label: 'Room', help: "one of the ship-to's" }),
  crop: field.reference({ label: 'Crop', help: 'such as APPLE' }),
  formulation: formulationField,
  rate: levelField,
  language: languageField({ label: 'Language', help: "by default the customer's" }),
  applicationDate: field.text({ label: 'Application date', ...moment }),
  validationDate: field.text({ label: 'Validation date', ...moment, help: 'by default a day after the application' }),
  applicator: field.reference({ label: 'Applicator', placeholder: 'EMAIL' }),
  validator: field.reference({ label: 'Validator', placeholder: 'EMAIL' }),
  sequence: field.choice(sequences, { label: 'Sequence' }),
  parentOrderNumber: field.integer({ label: 'Parent order', min: 1, tooLarge: 'Higher number than expected' }),
  ...detailFields,
};
export type OrderInput = InputOf<typeof orderFields>;
export type OrderValues = ValuesOf<typeof orderFields>;
