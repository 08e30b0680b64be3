import { daysAfter, type Moment } from '../../domain/days.ts';
import type { Assignee, OrderDraft } from '../../domain/orders/order.ts';
import { type OrderAction, whyNeverReleased } from '../../domain/orders/transitions.ts';
import { selfApplicationTypes } from '../../domain/orders/types.ts';
import type { Booking } from './bookings.ts';
import type { Random } from './random.ts';

interface Happening {
  action: OrderAction;
  at: Date;
  by: Assignee;
  reason?: string;
}

interface Story {
  createdAt: Date;
  happenings: Happening[];
}

const cancelReasons = [
  'The harvest is late.',
  'The customer sold the fruit.',
  'The customer put it off until next season.',
  'Entered twice.',
];

const hoursAfter = (instant: string, hours: number): Date => daysAfter(new Date(instant), hours / 24);

/** What the office does before the day. `officeHours` counts from the start of the day of the booking. */
function preparation(
  { type, fate, grower, isOnline, isStaffed }: Booking,
  officeHours: (hour: number) => Date,
  random: Random,
): Happening[] {
  const { planner, support } = grower.branch;
  const steps: Happening[] = [];
  const add = (action: OrderAction, hour: number, reason?: string, by = planner): unknown =>
    steps.push({ action, at: officeHours(hour), by, reason });

  if (fate === 'online') return steps;
  if (isOnline) add('accept', 10);
  const isReleased = fate !== 'open' && isStaffed && !whyNeverReleased(type);
  if (isReleased) add('release', 13);
  if (fate === 'cancelled') add('cancel', 24 + 8, random.pick(cancelReasons));
  if (isReleased && fate === 'reopened') {
    add('cancel', 24 + 8);
    add('reopen', 24 + 14, 'Cancelled by mistake', support);
  }
  // Maintenance cannot be saved without its applicator.
  if (isReleased && fate === 'unassigned' && type !== 'HARVISTA_MAINTENANCE_SERVICE') {
    add('unassign', 24 + 10, 'The applicator is away.');
  }
  return steps;
}

/** What happens from the day on. */
function work(
  { type, fate, grower, isDropOff }: Booking,
  { applicator, validation }: OrderDraft,
  application: Moment,
  random: Random,
): Happening[] {
  if (fate !== 'usual' && fate !== 'reopened' && fate !== 'overdue') return [];
  const { planner, support } = grower.branch;
  const applied = { at: hoursAfter(application.at, random.between(2, 6) / 4), by: applicator ?? planner };
  const reportedAt = hoursAfter(validation?.at ?? application.at, (validation ? 0 : 24) + random.between(4, 12) / 4);
  if (isDropOff) return [{ action: 'endDropOff', ...applied }];
  if (selfApplicationTypes.includes(type)) {
    return fate === 'overdue' ? [] : [{ action: 'selfComplete', at: reportedAt, by: planner }];
  }
  const steps: Happening[] = whyNeverReleased(type) ? [] : [{ action: 'apply', ...applied }];
  if (fate === 'overdue') return steps;
  const action = random.chance(0.08) ? 'uploadPaperChecklist' : 'uploadChecklist';
  return [...steps, { action, at: reportedAt, by: support }];
}

/** What has happened to an order by `today`, given its appointment. Nothing in it lies in the future. */
export function storyOf(booking: Booking, order: OrderDraft, application: Moment, today: Date, random: Random): Story {
  const bookedOn = daysAfter(today, Math.min(booking.visit.day - random.between(3, 8), -3));
  const officeHours = (hour: number): Date =>
    new Date(bookedOn.getTime() + (hour * 60 + random.between(0, 119) - application.offset) * 60_000);
  const happenings = [...preparation(booking, officeHours, random), ...work(booking, order, application, random)];
  return { createdAt: officeHours(8), happenings: happenings.filter(({ at }) => at < today) };
}
