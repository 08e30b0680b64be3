import * as field from '../field-kinds.ts';
import { countryField } from './countries.ts';

export const addressFields = {
  countryCode: countryField({ label: 'Country', flag: 'country', required: true, missing: 'Country must be selected' }),
  street: field.text({ label: 'Street' }),
  postalCode: field.text({ label: 'Postal code' }),
  city: field.text({ label: 'City' }),
  state: field.text({ label: 'State or province' }),
};

/** Of a customer or a provider. */
export const nameField = field.text({ label: 'Name', required: true, missing: 'Name can not be empty' });
