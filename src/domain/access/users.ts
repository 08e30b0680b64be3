import type { FieldError } from '../errors.ts';
import * as field from '../field-kinds.ts';
import { countryField } from '../master-data/countries.ts';
import { providerField } from '../master-data/providers.ts';
import { regionField } from '../master-data/regions.ts';
import { can } from './rights.ts';
import { fieldRoles, type Role, roleField, roles } from './roles.ts';

/** What users may change about themselves. */
export const accountFields = {
  username: field.email({ label: 'Email', required: true }),
  firstname: field.text({ label: 'First name', required: true }),
  lastname: field.text({ label: 'Last name', required: true }),
};

export const userFields = {
  ...accountFields,
  role: { ...roleField, required: true },
  providers: field.many(providerField()),
  countryCodes: field.many(countryField({ label: 'Country', help: 'for an account manager', flag: 'country' })),
  region: { ...regionField, help: "by default that of the user's provider or country, else yours" },
  licenseNumber: field.text({ label: 'Licence number' }),
  enabled: field.boolean({ label: 'Enabled' }),
  /** Never a flag, and never trimmed. */
  newPassword: { ...field.text({ label: 'Password', flag: false }), read: String },
};

/** Without a provider, these roles would reach nothing. */
export const needsProvider: readonly Role[] = ['planner', 'serviceProvider'];

interface UserDraft {
  role: Role;
  providerCount: number;
  countryCodes: string[];
  licenseNumber: string | null;
}

export function validateUser({ role, providerCount, countryCodes, licenseNumber }: UserDraft): FieldError[] {
  const errors: FieldError[] = [];
  if (providerCount === 0 && needsProvider.includes(role)) {
    errors.push({ field: 'providers', message: `A ${role} needs a provider.` });
  }
  // The rights table leaves the technical manager out, but the user form gives that role several providers.
  if (providerCount > 1 && !can(role, 'users.multiProvider') && role !== 'technicalManager') {
    errors.push({ field: 'providers', message: `A ${role} has at most one provider.` });
  }
  if (role === 'accountManager' && countryCodes.length === 0) {
    errors.push({ field: 'countryCodes', message: 'There needs to be at least one country selected!' });
  }
  if (role !== 'accountManager' && countryCodes.length > 0) {
    errors.push({ field: 'countryCodes', message: 'Only an accountManager has countries.' });
  }
  if (licenseNumber && !fieldRoles.includes(role)) {
    errors.push({ field: 'licenseNumber', message: `Only the roles ${fieldRoles.join(', ')} have a licence number.` });
  }
  return errors;
}

export function assignableRoles(role: Role): Role[] {
  return can(role, 'users.create') ? [...roles] : [];
}

export function fullName(user: { firstname: string; lastname: string }): string {
  return `${user.firstname} ${user.lastname}`;
}
