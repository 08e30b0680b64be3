import * as field from '../field-kinds.ts';

/** In the order of the spec's codes, 1 to 10. */
export const roles = [
  'superAdmin',
  'admin',
  'coordinator',
  'planner',
  'applicator',
  'reporter',
  'technicalManager',
  'accountManager',
  'plannerApplicator',
  'serviceProvider',
] as const;
export type Role = (typeof roles)[number];

export const roleLabels: Record<Role, string> = {
  superAdmin: 'Super Administrator',
  admin: 'CSR',
  coordinator: 'Coordinator',
  planner: 'Planner',
  applicator: 'Applicator',
  reporter: 'Reporter',
  technicalManager: 'Technical manager',
  accountManager: 'Account manager',
  plannerApplicator: 'Planner applicator',
  serviceProvider: 'Service provider',
};

export const roleField = field.choice(roles, {
  label: 'Role',
  placeholder: 'ROLE',
  aliases: Object.fromEntries(roles.map((role, index) => [index + 1, role])),
});

/** The roles that go into rooms: they hold a licence, and an order may name them as applicator or validator. */
export const fieldRoles: readonly Role[] = ['applicator', 'plannerApplicator', 'serviceProvider'];
