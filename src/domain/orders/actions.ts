import { can, notAllowed, type Right } from '../access/rights.ts';
import { type FieldError, PlannerError } from '../errors.ts';
import { isWithStrella, type SyncTarget } from '../jobs/sync.ts';
import { anyOf } from '../text.ts';
import { countryShows } from './features.ts';
import { whyFull } from './files.ts';
import { whyReadOnly } from './read-only.ts';
import { isArchivable, isFinished, type Status, statuses, statusLabel, statusOf } from './status.ts';
import {
  type Actor,
  type OrderAction,
  type OrderState,
  refusalOf,
  transitions,
  wrongStatusMessage,
} from './transitions.ts';

/** What decides an order's actions. */
export interface ActionState extends OrderState {
  countryCode: string;
  hasChecklist: boolean;
  attachmentCount: number;
  isStrella?: boolean;
  /** Where it is being sent now. */
  syncing?: SyncTarget[];
  /** What the order lacks for a release, where that is known. */
  releaseErrors?: FieldError[];
}

/** An action that leaves the status as it is. */
interface Rule {
  /** Completes "may not ..." in a refusal. */
  doing: string;
  /** Left out, whoever reaches the order. */
  right?: Right;
  unless?(order: ActionState, actor: Actor): string | false | undefined;
}

export const notArchivableMessage = 'Only cancelled or completed orders could be archived';
export const noChecklistMessage = 'The download of the checklist completed is not available for this order';

const is = ({ status }: OrderState, ...among: Status[]): boolean => among.some((each) => each === statusOf(status));
const readOnly = ({ status }: OrderState, { role }: Actor): string | undefined => whyReadOnly(status, role);
const whileSyncing = ({ syncing }: ActionState, target: SyncTarget): string | false | undefined =>
  syncing?.includes(target) && 'Its last sync is still PROCESSING.';
const notPrinted = (order: OrderState, what: string): string =>
  is(order, 'cancelled')
    ? `Order ${order.number} is cancelled. You can't print this one`
    : `An order that is ${statusLabel(order.status)} has no ${what} to print.`;

/** An uploaded one, or one that is drawn from the record of a finished order. */
export function hasCompletedChecklist({ hasChecklist, status }: Pick<ActionState, 'hasChecklist' | 'status'>): boolean {
  return hasChecklist || isFinished(status);
}

export function ddtRefusal(order: OrderState & Pick<ActionState, 'countryCode'>): string | false {
  if (!countryShows(order.countryCode, 'ddt')) return 'Only an order in IT has a DDT.';
  return is(order, 'cancelled', 'completedPaper') && notPrinted(order, 'DDT');
}

const rules = {
  edit: { doing: 'edit an order', right: 'order.edit', unless: readOnly },
  attach: {
    doing: 'attach files to an order',
    right: 'order.edit',
    unless: (order, actor) => readOnly(order, actor) ?? whyFull(order.attachmentCount, 1),
  },
  detach: {
    doing: "remove an order's attachments",
    right: 'order.edit',
    unless: (order, actor) => readOnly(order, actor) ?? (order.attachmentCount === 0 && 'No attachments'),
  },
  printChecklist: {
    doing: 'print a checklist',
    right: 'order.print',
    unless: (order) => (is(order, 'cancelled') || isFinished(order.status)) && notPrinted(order, 'blank checklist'),
  },
  printLabels: {
    doing: 'print labels',
    right: 'order.print',
    unless: (order) => !is(order, 'scheduled') && notPrinted(order, 'labels'),
  },
  printDdt: {
    doing: 'print a DDT',
    right: 'order.print',
    unless: ddtRefusal,
  },
  downloadChecklist: {
    doing: 'download a checklist',
    unless: (order) => !hasCompletedChecklist(order) && noChecklistMessage,
  },
  downloadAttachments: {
    doing: 'download attachments',
    unless: (order) => order.attachmentCount === 0 && !hasCompletedChecklist(order) && 'No attachments',
  },
  resendChecklist: {
    doing: 'send a checklist again',
    right: 'superAdmin',
    unless: ({ status }) => !isFinished(status) && 'Only the checklist of a completed order is sent again.',
  },
  syncStrella: {
    doing: 'send an order to Strella',
    right: 'order.edit',
    unless: (order) => (isWithStrella(order) ? whileSyncing(order, 'strella') : 'This order is not with Strella.'),
  },
  sync: { doing: 'sync an order', right: 'order.edit', unless: (order) => whileSyncing(order, 'orders') },
  assignManager: { doing: 'assign an account manager', right: 'order.assignManager' },
  archive: {
    doing: 'archive orders',
    right: 'order.archive',
    unless: ({ status }) => !isArchivable(status) && notArchivableMessage,
  },
} satisfies Record<string, Rule>;

export type Action = OrderAction | keyof typeof rules;

const labels: Record<Action, string> = {
  edit: 'Edit',
  accept: 'Set as created',
  release: 'Release to work',
  unrelease: 'Unrelease',
  unassign: 'Unassign',
  apply: 'Set as applied',
  endDropOff: 'End the drop-off',
  selfComplete: 'Self-complete',
  uploadChecklist: 'Upload checklist',
  uploadPaperChecklist: 'Upload paper checklist',
  cancel: 'Cancel order',
  reopen: 'Reopen order',
  attach: 'Attach files',
  detach: 'Remove an attachment',
  printChecklist: 'Print checklist',
  printLabels: 'Print labels',
  printDdt: 'Print DDT',
  downloadChecklist: 'Download completed checklist',
  downloadAttachments: 'Download attachments',
  resendChecklist: 'Resend checklist',
  syncStrella: 'Sync with Strella',
  sync: 'Sync order',
  assignManager: 'Assign account manager',
  archive: 'Archive to a season',
};
export const actionNames = Object.keys(labels) as Action[];

const isTransition = (action: Action): action is OrderAction => action in transitions;

/** Why an actor cannot take any action on an order, or `undefined` when they can. */
export function whyClosed(action: Action, order: ActionState, actor: Actor): PlannerError | undefined {
  if (isTransition(action)) {
    const errors = action === 'release' ? (order.releaseErrors ?? []) : [];
    const unfit =
      errors.length > 0 ? new PlannerError('invalid', 'It is not fit for work yet.', { errors }) : undefined;
    return refusalOf(action, order, actor) ?? unfit;
  }
  const { doing, right, unless }: Rule = rules[action];
  if (right && !can(actor.role, right)) return notAllowed(actor.role, right, doing);
  const why = unless?.(order, actor);
  return why ? new PlannerError('invalid', why) : undefined;
}

export interface ActionOffer {
  action: Action;
  label: string;
  open: boolean;
  /** Why it is not open. */
  reason: string | null;
}

const mostStatusesNamed = 5;

/** The spec has one message for every wrong status. In a list of actions it would say nothing. */
function wrongStatusText(action: OrderAction, status: number): string {
  const from = transitions[action].from.map((each) => statuses[each].label);
  return from.length > mostStatusesNamed
    ? `Not for an order that is ${statusLabel(status)}.`
    : `Only for an order that is ${anyOf(from)}.`;
}

function reasonText(action: Action, { status }: OrderState, { message, hint, errors }: PlannerError): string {
  if (isTransition(action) && message === wrongStatusMessage) return wrongStatusText(action, status);
  return [message, hint, errors.map((error) => error.message).join('; ')].filter(Boolean).join(' ');
}

/** Every button of an order, in the order of its life. */
export function actionsOf(order: ActionState, actor: Actor): ActionOffer[] {
  return actionNames.map((action) => {
    const refusal = whyClosed(action, order, actor);
    return {
      action,
      label: labels[action],
      open: !refusal,
      reason: refusal ? reasonText(action, order, refusal) : null,
    };
  });
}
