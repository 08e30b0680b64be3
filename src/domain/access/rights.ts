import { PlannerError } from '../errors.ts';
import { anyOf } from '../text.ts';
import { type Role, roles } from './roles.ts';

const allExcept = (...excluded: Role[]): Role[] => roles.filter((role) => !excluded.includes(role));
const admins: Role[] = ['superAdmin', 'admin'];

/** Who holds each right. The names down to `users.multiProvider` are the spec's; the rest name its prose. */
export const rights = {
  admin: admins,
  'order.create': allExcept('reporter', 'applicator', 'technicalManager', 'serviceProvider'),
  planner: allExcept('applicator'),
  'room.show_number': admins,
  'menu.archive.list': [...admins, 'serviceProvider', 'technicalManager', 'coordinator', 'accountManager'],
  'menu.system_management': allExcept('reporter'),
  'menu.region': [...admins, 'technicalManager', 'reporter'],
  'menu.planning': allExcept('reporter', 'serviceProvider'),
  'menu.user.list': ['superAdmin'],
  'users.create': ['superAdmin'],
  'users.edit': ['superAdmin'],
  'menu.countries.list': [...admins, 'coordinator', 'accountManager', 'technicalManager', 'serviceProvider'],
  'menu.import.data': [...admins, 'coordinator', 'accountManager'],
  'menu.account.manager': admins,
  'menu.technical_manager': [...admins, 'technicalManager', 'reporter'],
  'countries.use_rates.edit': admins,
  'countries.variety_groups.edit': admins,
  'countries.use_rates.createAndDelete': admins,
  'countries.editOrderTypes': admins,
  'users.multiProvider': [...admins, 'coordinator', 'applicator', 'plannerApplicator', 'accountManager'],

  'order.edit': allExcept('reporter', 'applicator', 'technicalManager', 'serviceProvider'),
  'order.apply': allExcept('reporter', 'technicalManager', 'serviceProvider'),
  'order.uploadChecklist': [...admins, 'coordinator', 'reporter', 'technicalManager'],
  'order.endDropOff': [...admins, 'plannerApplicator', 'applicator', 'planner', 'technicalManager'],
  'order.print': allExcept('reporter', 'applicator'),
  'order.assignManager': [...admins, 'coordinator'],
  'order.archive': [...admins, 'coordinator'],
  'order.recommendation': allExcept('reporter', 'technicalManager'),
  /** `menu.planning`, less the applicator, whom the portal does not let in. */
  'planning.read': allExcept('reporter', 'serviceProvider', 'applicator'),
  'import.customers': [...admins, 'coordinator'],
  /** Whoever edits orders, less the account manager, who imports nothing. */
  'import.orders': [...admins, 'coordinator', 'planner', 'plannerApplicator'],
  /** Without `menu.import.data`, only their own imports. */
  'import.read': [...admins, 'coordinator', 'accountManager', 'planner', 'plannerApplicator'],
  /** Which customers each of these may add or edit depends on the region. */
  'customers.edit': [...admins, 'coordinator', 'planner', 'plannerApplicator', 'serviceProvider'],
  'rooms.edit': allExcept('reporter', 'applicator', 'technicalManager'),
  'contacts.edit': allExcept('reporter', 'applicator', 'technicalManager'),
  'recommendations.edit': [...admins, 'technicalManager'],
  'comments.edit': [...admins, 'technicalManager'],
  'accountManagers.list': [...admins, 'coordinator', 'accountManager'],
  'accountManagers.menu': [...admins, 'accountManager'],
  superAdmin: ['superAdmin'],
} satisfies Record<string, Role[]>;
export type Right = keyof typeof rights;

export function can(role: Role, right: Right): boolean {
  const holders: readonly Role[] = rights[right];
  return holders.includes(role);
}

/** The refusal for a role that lacks a right. It says who can. */
export function notAllowed(role: Role, right: Right, doing: string): PlannerError {
  return new PlannerError('forbidden', `The role ${role} may not ${doing}.`, {
    hint: `Ask a user with the role ${anyOf(rights[right])}.`,
  });
}

export function requireRight(role: Role, right: Right, doing: string): void {
  if (!can(role, right)) throw notAllowed(role, right, doing);
}

/** An applicator holds a token for their own orders, but neither the terminal UI nor `login` lets them in. */
export function requirePlannerRight(role: Role): void {
  if (can(role, 'planner')) return;
  throw new PlannerError('forbidden', 'User role not allowed', { hint: 'Sign in as a user with another role.' });
}
