import { can } from '../access/rights.ts';
import type { Role } from '../access/roles.ts';
import { contactKeys } from './details.ts';
import type { OrderKey } from './input.ts';
import { finishedStatuses, type Status, statusLabel, statusOf } from './status.ts';

const closedStatuses: Status[] = [...finishedStatuses, 'offline', 'dropOff', 'cancelled'];

export function isReleased(status: number): boolean {
  return statusOf(status) === 'scheduled' || statusOf(status) === 'applied';
}

export function isClosed(status: number): boolean {
  const name = statusOf(status);
  return !name || closedStatuses.includes(name);
}

/** Why nothing of an order can be changed, if that is so. */
export function whyReadOnly(status: number, role: Role): string | undefined {
  if (!can(role, 'order.edit')) return `The role ${role} only reads orders.`;
  return isClosed(status) ? `An order that is ${statusLabel(status)} is read-only.` : undefined;
}

const fixedKeys: OrderKey[] = ['type', 'selfApplication', 'isHarvistaMaintenance', 'externalOrigin'];

/** The appointment, the people and the note. */
const openWhenReleased: OrderKey[] = [
  'applicationDate',
  'applicationMinutes',
  'validationDate',
  'validationMinutes',
  'applicator',
  'validator',
  'accountManager',
  'approvedBy',
  'orderNote',
  ...contactKeys,
];

/** Why one field of a stored order that is not read-only cannot be changed, if that is so. */
export function whyFixed(key: OrderKey, status: number): string | undefined {
  if (fixedKeys.includes(key)) return 'It cannot be changed once the order exists. Cancel it and create another.';
  if (!isReleased(status) || openWhenReleased.includes(key)) return undefined;
  return statusOf(status) === 'applied'
    ? 'It is read-only, as the order has been applied.'
    : 'It is read-only while the order is released. "planner orders unrelease" opens it.';
}
