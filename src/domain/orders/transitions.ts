import { can, notAllowed, type Right } from '../access/rights.ts';
import type { Role } from '../access/roles.ts';
import { type FieldError, PlannerError } from '../errors.ts';
import type { Settings } from '../settings.ts';
import { anyOf, characterCount } from '../text.ts';
import { type Status, statuses, statusLabel, statusOf } from './status.ts';
import { type OrderType, selfApplicationTypes } from './types.ts';

export interface OrderState {
  number: number;
  status: number;
  type: OrderType;
  specialProcess?: string | null;
}

type ReopenSettings = Pick<Settings, 'reopen.cancelled' | 'reopen.completed'>;

export interface Actor {
  role: Role;
  settings: ReopenSettings;
}

interface Transition {
  /** Completes "may not ..." in a refusal. */
  verb: string;
  from: Status[];
  to: Status;
  right: Right | ((from: Status | undefined, settings: ReopenSettings) => Right);
  /** Why this order can never take the action, whatever its status. */
  unless?: (order: Pick<OrderState, 'type' | 'specialProcess'>) => string | false;
  needsReason?: true;
}

const inProgress: Status[] = ['created', 'unassigned', 'scheduled', 'applied'];
const takingChecklist: Status[] = ['online', ...inProgress, 'completedPaper', 'offline', 'dropOff'];

export function whyNeverReleased(type: OrderType | null): string | false {
  return type === 'FRESHSTART' && 'A FRESHSTART order is not released: it ends with its checklist.';
}

function reopenRight(from: Status | undefined, settings: ReopenSettings): Right {
  if (from === 'completed' || from === 'cancelled') return settings[`reopen.${from}`];
  // Nobody could reopen it, so whoever reopens any order is told of the status, not sent to a super admin.
  return settings['reopen.completed'] === 'admin' ? 'admin' : settings['reopen.cancelled'];
}

const table = {
  accept: { verb: 'accept', from: ['online'], to: 'created', right: 'order.edit' },
  release: {
    verb: 'release',
    from: ['created', 'unassigned'],
    to: 'scheduled',
    right: 'order.edit',
    unless: ({ type }) => whyNeverReleased(type),
  },
  unrelease: { verb: 'unrelease', from: ['scheduled'], to: 'created', right: 'order.edit', needsReason: true },
  unassign: { verb: 'unassign', from: ['scheduled'], to: 'unassigned', right: 'order.edit' },
  apply: { verb: 'apply', from: ['scheduled'], to: 'applied', right: 'order.apply' },
  uploadChecklist: {
    verb: 'upload a checklist for',
    from: takingChecklist,
    to: 'completed',
    right: 'order.uploadChecklist',
  },
  uploadPaperChecklist: {
    verb: 'upload a checklist for',
    from: takingChecklist,
    to: 'completedPaper',
    right: 'order.uploadChecklist',
  },
  endDropOff: {
    verb: 'end the drop-off of',
    from: ['scheduled'],
    to: 'completed',
    right: 'order.endDropOff',
    unless: ({ specialProcess }) =>
      specialProcess !== 'DROP_OFF' && 'This order is not a drop-off: its special process is not DROP_OFF.',
  },
  selfComplete: {
    verb: 'self-complete',
    from: inProgress,
    to: 'selfCompleted',
    right: 'order.edit',
    unless: ({ type }) => !selfApplicationTypes.includes(type) && 'Only a self-application order is self-completed.',
  },
  cancel: {
    verb: 'cancel',
    from: [...inProgress, 'completed'],
    to: 'cancelled',
    right: (from) => (from === 'completed' ? 'superAdmin' : 'order.edit'),
  },
  reopen: {
    verb: 'reopen',
    from: ['completed', 'cancelled'],
    to: 'scheduled',
    right: reopenRight,
    needsReason: true,
  },
} satisfies Record<string, Transition>;
export type OrderAction = keyof typeof table;
export const transitions: Record<OrderAction, Transition> = table;

export const wrongStatusMessage = "The status of the order can't authorize this action";
export const staleOrderMessage = 'Save order error. Status different from database.';
const longestReason = 500;

export function reasonErrors(action: OrderAction, reason: string | null | undefined): FieldError[] {
  const text = reason?.trim() ?? '';
  if (!text && transitions[action].needsReason) return [{ field: 'reason', message: 'The reason must be specified' }];
  const tooLong = characterCount(text) > longestReason;
  return tooLong ? [{ field: 'reason', message: `Must be at most ${longestReason} characters.` }] : [];
}

function rightTo(action: OrderAction, status: Status | undefined, settings: ReopenSettings): Right {
  const { right } = transitions[action];
  return typeof right === 'string' ? right : right(status, settings);
}

/** The statuses in which an actor can take an action, on an order whose type allows it. */
export function statusesOpenTo(action: OrderAction, { role, settings }: Actor): number[] {
  const open = transitions[action].from.filter((status) => can(role, rightTo(action, status, settings)));
  return open.map((status) => statuses[status].code);
}

/** Why an actor cannot take an action on an order, or `undefined` when they can. */
export function refusalOf(action: OrderAction, order: OrderState, { role, settings }: Actor): PlannerError | undefined {
  const { verb, from, unless } = transitions[action];
  const status = statusOf(order.status);
  const needed = rightTo(action, status, settings);
  const now = statusLabel(order.status);
  if (!can(role, needed)) return notAllowed(role, needed, `${verb} an order that is ${now}`);
  const never = unless?.(order);
  if (never) return new PlannerError('invalid', never);
  if (status && from.includes(status)) return undefined;
  const allowed = anyOf(from.map((each) => statuses[each].label));
  return new PlannerError('invalid', wrongStatusMessage, {
    hint: `Order ${order.number} is ${now}. You can ${verb} an order that is ${allowed}.`,
  });
}
