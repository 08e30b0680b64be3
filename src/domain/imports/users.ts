import { type Role, roleLabels, roles } from '../access/roles.ts';
import { userFields } from '../access/users.ts';
import * as field from '../field-kinds.ts';
import { regionName } from '../master-data/regions.ts';
import { mergeRows, type Note } from './decision.ts';
import { listCell } from './list-cell.ts';
import type { Plan } from './plan.ts';
import { column, type RowOf } from './source.ts';

const byLabel = Object.fromEntries(roles.map((role) => [roleLabels[role], role]));
const role = field.parsed<Role>(
  { label: 'Role', choices: roles },
  (word) => field.lookUp(word, byLabel) ?? userFields.role.read(word),
);

// Only a new user needs names and a role, so a file of emails and one column can change many users.
export const userList = {
  fileName: 'users.xlsx',
  anyName: true,
  columns: {
    username: column(userFields.username, ['Email', 'Username', 'Email address', 'Mail']),
    firstname: column({ ...userFields.firstname, required: false }, ['First name']),
    lastname: column({ ...userFields.lastname, required: false }, ['Last name', 'Surname']),
    role: column(role, ['Role']),
    providers: column(listCell(userFields.providers), ['Providers', 'Provider', 'Plants', 'Plant']),
    countryCodes: column(listCell(userFields.countryCodes), ['Countries', 'Country codes']),
    region: column(userFields.region, ['Region']),
    licenseNumber: column(userFields.licenseNumber, ['Licence number', 'License number']),
    enabled: column(userFields.enabled, ['Enabled']),
    password: column(
      field.parsed({ label: 'Password' }, () => true),
      ['Password', 'New password'],
      { unlisted: true },
    ),
  },
  example: {
    username: 'erika@example.com',
    firstname: 'Erika',
    lastname: 'Example',
    role: 'reporter',
    region: 'EMEA',
    enabled: 'yes',
  },
};
type UserRow = RowOf<typeof userList>;

export interface ImportedUser {
  id: number;
  username: string;
  firstname: string;
  lastname: string;
  role: Role;
  /** Their plants. */
  providers: string[];
  countryCodes: string[];
  region: string;
  licenseNumber: string | null;
  enabled: boolean;
}

const noPasswords =
  'A password is never imported. Set it with "planner users set-password", and delete it from the file.';

export function planUser(rows: [UserRow, ...UserRow[]], before: ImportedUser | undefined): Plan<ImportedUser> {
  const { password: _, region, enabled, ...values } = rows[0].values;
  const name = `User ${values.username}`;
  const warnings = rows
    .filter((row) => row.values.password)
    .map((row): Note => ({ row, status: 'warning', column: 'password', message: noPasswords }));
  const notes = [...mergeRows(rows, name, { among: [...Object.keys(values), 'region', 'enabled'] }), ...warnings];
  // These two cannot be cleared, so an empty cell keeps what is stored.
  const wanted = { ...values, region: region ? regionName(region) : undefined, enabled: enabled ?? undefined };
  return { name, rows, notes, before, wanted };
}

/** Super admins come first, so that one file can hand the role over, whatever the order of its rows. */
export function inSavingOrder(plans: Plan<ImportedUser>[]): Plan<ImportedUser>[] {
  const leads = ({ wanted, before }: Plan<ImportedUser>): number =>
    Number((wanted.role ?? before?.role) === 'superAdmin' && (wanted.enabled ?? before?.enabled) !== false);
  return plans.toSorted((a, b) => leads(b) - leads(a));
}
