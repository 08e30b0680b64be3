import type { Order } from '../api/order.ts';
import { can, notAllowed } from '../domain/access/rights.ts';
import { PlannerError } from '../domain/errors.ts';
import { type OrderAction, refusalOf } from '../domain/orders/transitions.ts';
import type { Session } from './session.ts';

/** What a key would act on. */
export interface Situation {
  session: Session;
  order: Order | undefined;
}

export interface Binding {
  /** As the key reader names them. In a text field, a character is typed and only the named keys act. */
  keys: [string, ...string[]];
  /** A word for the footer. Without one, only the help lists the key. */
  label?: string;
  help: string;
  group: 'Orders' | 'Moving' | 'Dialogs' | 'Everywhere';
  disabled?(situation: Situation): PlannerError | undefined;
}

function needsOrder({ order }: Situation): PlannerError | undefined {
  return order ? undefined : new PlannerError('usage', 'No order is selected.');
}

function needsWriting({ session }: Situation): PlannerError | undefined {
  if (!session.readOnly) return undefined;
  return new PlannerError('forbidden', `The profile ${session.profile} is read-only.`, {
    hint: 'Start with a profile that can write, and without --dry-run.',
  });
}

function transition(action: OrderAction): Binding['disabled'] {
  return (situation) => {
    const { session, order } = situation;
    return needsWriting(situation) ?? (order ? refusalOf(action, order, session.account) : needsOrder(situation));
  };
}

/** The footer, the help and the manual list keys in this order. Of two that share a key, the first one offered acts. */
const table = {
  open: { keys: ['Enter'], label: 'open', help: 'Open the row under the cursor', group: 'Orders' },
  reopen: {
    keys: ['r'],
    label: 'reopen',
    help: 'Reopen the order, with a reason',
    group: 'Orders',
    disabled: transition('reopen'),
  },
  cancel: {
    keys: ['x'],
    label: 'cancel',
    help: 'Cancel the order, after confirming',
    group: 'Orders',
    disabled: transition('cancel'),
  },
  search: { keys: ['/'], label: 'search', help: 'Search orders, customers and rooms', group: 'Orders' },
  status: { keys: ['s'], label: 'status', help: 'Filter the list by status', group: 'Orders' },
  region: {
    keys: ['R'],
    label: 'region',
    help: "List another region's orders",
    group: 'Orders',
    disabled: ({ session: { account } }) =>
      can(account.role, 'menu.region') ? undefined : notAllowed(account.role, 'menu.region', 'switch regions'),
  },
  customer: {
    keys: ['c'],
    label: 'customer',
    help: "List every order of this order's ship-to",
    group: 'Orders',
    disabled: needsOrder,
  },
  refresh: { keys: ['Ctrl+R', 'F5'], label: 'refresh', help: 'Read the screen again', group: 'Orders' },

  down: { keys: ['↓', 'j', 'Ctrl+N'], help: 'Down', group: 'Moving' },
  up: { keys: ['↑', 'k', 'Ctrl+P'], help: 'Up', group: 'Moving' },
  pageDown: { keys: ['PgDn'], help: 'A page down', group: 'Moving' },
  pageUp: { keys: ['PgUp'], help: 'A page up', group: 'Moving' },
  first: { keys: ['Home', 'g'], help: 'To the start', group: 'Moving' },
  last: { keys: ['End', 'G'], help: 'To the end', group: 'Moving' },

  choose: { keys: ['Enter'], label: 'choose', help: 'Take the choice under the cursor', group: 'Dialogs' },
  submit: { keys: ['Enter'], label: 'submit', help: 'Send what was typed', group: 'Dialogs' },
  yes: { keys: ['y'], label: 'yes', help: 'Confirm', group: 'Dialogs' },
  no: { keys: ['n'], label: 'no', help: 'Decline', group: 'Dialogs' },

  dismiss: { keys: ['Esc'], label: 'dismiss', help: 'Dismiss an error or a warning', group: 'Everywhere' },
  back: { keys: ['Esc'], label: 'back', help: 'Go back, or close a dialog', group: 'Everywhere' },
  help: { keys: ['?', 'F1'], label: 'help', help: 'List the keys, and why any is disabled', group: 'Everywhere' },
  quit: { keys: ['q', 'Ctrl+C'], label: 'quit', help: 'Quit', group: 'Everywhere' },
} satisfies Record<string, Binding>;

export type ActionName = keyof typeof table;
export const bindings: Record<ActionName, Binding> = table;
export const actionNames = Object.keys(table) as ActionName[];

/** The key to name in a sentence. */
export function keyOf(name: ActionName): string {
  return bindings[name].keys[0];
}
