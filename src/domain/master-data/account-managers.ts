import * as field from '../field-kinds.ts';
import type { Field, FieldOptions, Reference } from '../fields.ts';
import { nameField } from './address.ts';
import { sapKey } from './sap-key.ts';

export const accountManagerFields = {
  number: sapKey({ label: 'SAP number', required: true }),
  name: nameField,
  email: field.email({ label: 'Email' }),
  enabled: field.boolean({ label: 'Enabled' }),
};

export function accountManagerField(options: Partial<FieldOptions> = {}): Field<Reference, 'reference', false> {
  return field.reference({
    label: 'Account manager',
    help: 'SAP number, email or exact name',
    flag: 'manager',
    refersTo: 'accountManagers',
    ...options,
  });
}
