import type { Order } from '../../api/order.ts';
import type { SchedulerItem } from '../../api/routes/planning.ts';
import { can, notAllowed, type Right } from '../../domain/access/rights.ts';
import { PlannerError } from '../../domain/errors.ts';
import { type OrderAction, refusalOf } from '../../domain/orders/transitions.ts';
import type { Session } from '../session.ts';

/** What a layer's keys would act on. */
export interface Subject {
  order?: Order;
  /** The marked orders. With all matches marked, `count` is more than the `orders` that were read. */
  selection?: { orders: Order[]; count: number };
  /** An appointment on the timeline. */
  task?: SchedulerItem;
}

export interface Situation extends Subject {
  session: Session;
}

/** Says why something cannot be done now. */
export type Guard = (situation: Situation) => PlannerError | undefined;

export interface Binding {
  /** As the key reader names them. In a text field only the named keys act. With none, only the palette offers it. */
  keys: string[];
  /** A word for the footer. Without one, only the help lists the key. */
  label?: string;
  /** Of those that share one, the footer shows only the first that is enabled. */
  footerSlot?: string;
  help: string;
  /** Its heading in the help and the manual. */
  group: string;
  /** It only steers a cursor or a dialog, so the palette leaves it out. */
  steers?: boolean;
  disabled?: Guard;
}

/** Gives each binding of an area what they have in common. */
export function area<Name extends string>(
  common: Pick<Binding, 'group' | 'steers'>,
  bindings: Record<Name, Omit<Binding, 'group'>>,
): Record<Name, Binding> {
  const entries = Object.entries<Omit<Binding, 'group'>>(bindings);
  return Object.fromEntries(entries.map(([name, each]) => [name, { ...common, ...each }])) as Record<Name, Binding>;
}

/** The first refusal counts. */
export function allOf(...guards: Guard[]): Guard {
  return (situation) => guards.reduce<PlannerError | undefined>((found, guard) => found ?? guard(situation), undefined);
}

export const needsOrder: Guard = ({ order }) =>
  order ? undefined : new PlannerError('usage', 'No order is selected.');

export function readOnlyRefusal(profile: string): PlannerError {
  return new PlannerError('forbidden', `The profile ${profile} is read-only.`, {
    hint: 'Start with a profile that can write, and without --dry-run.',
  });
}

export const needsWriting: Guard = ({ session }) => (session.readOnly ? readOnlyRefusal(session.profile) : undefined);

export function needsRight(right: Right, doing: string): Guard {
  return ({ session: { account } }) => (can(account.role, right) ? undefined : notAllowed(account.role, right, doing));
}

export function transition(action: OrderAction): Guard {
  return allOf(needsWriting, needsOrder, ({ order, session }) => order && refusalOf(action, order, session.account));
}
