import { daysAfter, type Moment } from '../../domain/days.ts';
import type { Assignee, OrderDraft } from '../../domain/orders/order.ts';
import type { OrderAction } from '../../domain/orders/transitions.ts';
import type { Random } from './random.ts';
import type { Branch } from './staff.ts';

export interface Happening {
  action: OrderAction;
  at: Date;
  by: Assignee;
  reason?: string;
}

export interface Story {
  createdAt: Date;
  happenings: Happening[];
}

const cancelReasons = [
  'The harvest is late and the room is not full.',
  'The customer sold the fruit.',
  'The room failed its leak test.',
  'Entered twice.',
];

const hoursAfter = (instant: Date | string, hours: number): Date => daysAfter(new Date(instant), hours / 24);

/** What has happened to an order by `today`, given its appointment. Nothing in it lies in the future. */
export function storyOf(
  { applicator, validation }: OrderDraft,
  application: Moment,
  { planner, support }: Branch,
  today: Date,
  random: Random,
): Story {
  const daysAhead = Math.floor((Date.parse(application.at) - today.getTime()) / 86_400_000);
  const bookedOn = daysAfter(today, Math.min(daysAhead - random.between(3, 8), -3));
  const officeHours = (hour: number): Date =>
    new Date(bookedOn.getTime() + (hour * 60 + random.between(0, 119) - application.offset) * 60_000);
  const createdAt = officeHours(8);
  const happenings: Happening[] = [];
  const story = (): Story => ({ createdAt, happenings: happenings.filter(({ at }) => at < today) });

  if (daysAhead > 0 && random.chance(0.3)) return story();
  happenings.push({ action: 'release', at: officeHours(13), by: planner });

  if (random.chance(0.1)) {
    const byMistake = random.chance(0.25);
    const reason = byMistake ? undefined : random.pick(cancelReasons);
    happenings.push({ action: 'cancel', at: officeHours(24 + 8), by: planner, reason });
    if (!byMistake) return story();
    happenings.push({ action: 'reopen', at: officeHours(24 + 14), by: support, reason: 'Cancelled by mistake' });
  } else if (daysAhead > 0 && random.chance(0.2)) {
    happenings.push({ action: 'unassign', at: officeHours(24 + 10), by: planner, reason: 'The applicator is away.' });
    return story();
  }

  const roomOpened = validation?.at ?? hoursAfter(application.at, 24);
  happenings.push(
    { action: 'apply', at: hoursAfter(application.at, random.between(2, 6) / 4), by: applicator ?? planner },
    {
      action: random.chance(0.08) ? 'uploadPaperChecklist' : 'uploadChecklist',
      at: hoursAfter(roomOpened, random.between(4, 12) / 4),
      by: support,
    },
  );
  return story();
}
