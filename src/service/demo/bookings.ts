import { sequencesOf } from '../../domain/orders/choices.ts';
import { shows } from '../../domain/orders/features.ts';
import type { Sequence } from '../../domain/orders/lists.ts';
import type { OrderRoom } from '../../domain/orders/order.ts';
import { type OrderType, selfApplicationTypes } from '../../domain/orders/types.ts';
import { dueAt } from './calendar.ts';
import { Diary, type Visit } from './diary.ts';
import type { Grower, Growers } from './growers.ts';
import type { Harvest } from './harvests.ts';
import { cyclic, type Random } from './random.ts';
import type { Branch } from './staff.ts';
import { typeMix } from './type-mix.ts';

/** How far an order gets. A `usual` one goes to its end, as far as today allows. */
export type Fate = 'usual' | 'online' | 'open' | 'unassigned' | 'cancelled' | 'reopened' | 'overdue';

/** What a customer asked for, and how it went. */
export interface Booking {
  number: number;
  type: OrderType;
  grower: Grower;
  room: OrderRoom & { bins: number };
  harvest: Harvest;
  visit: Visit;
  /** Without it, the visit is only a time. */
  isStaffed: boolean;
  sequence: Sequence | null;
  parentOrderNumber: number | null;
  isDropOff: boolean;
  isOnline: boolean;
  isLastSeason: boolean;
  fate: Fate;
}

type Subject = Pick<Booking, 'type' | 'grower' | 'room' | 'harvest' | 'sequence' | 'parentOrderNumber'>;

const daysToFollowUp = 10;
/** The branches with at least this share book one visit twice. */
const busyShare = 3;

/** The coming orders take these in turn, so that a few of them show each. */
const comingFates = (['open', 'online', 'unassigned', 'cancelled', 'open', 'usual', 'online', 'open'] as const).flatMap(
  (fate): Fate[] => ['usual', fate],
);

function pastFate(day: number, random: Random): Fate {
  if (random.chance(0.09)) return random.chance(0.25) ? 'reopened' : 'cancelled';
  return day > -8 && random.chance(0.15) ? 'overdue' : 'usual';
}

/** The sequence of the order that may follow this one in its room. */
function nextSequence({ type, sequence, grower }: Subject): Sequence | undefined {
  if (type !== 'SMARTFRESH') return undefined;
  const offered = sequencesOf({ type, country: grower.branch.country });
  if (sequence === 'SECOND') return offered.find((each) => each === 'THIRD' || each === 'REAPP');
  return sequence === null ? 'SECOND' : undefined;
}

interface Company {
  branches: Branch[];
  growers: Growers;
  harvestsOf(branch: Branch): Harvest[];
}

/** The orders, oldest first. Only those that wait for a follow-up are kept. */
export function* bookings(
  { branches, growers, harvestsOf }: Company,
  { count, firstNumber }: { count: number; firstNumber: number },
  random: Random,
): Generator<Booking> {
  const diary = new Diary(random);
  const drawType = typeMix(branches, random);
  const followUps: { day: number; subject: Subject }[] = [];
  let coming = 0;

  function newSubject(index: number, isLastSeason: boolean): Subject {
    const grower = growers.at(index % growers.count);
    return {
      type: drawType(grower.branch, !isLastSeason && index % 2 === 0),
      grower,
      room: cyclic(grower.rooms, Math.floor(index / growers.count)),
      harvest: random.pick(harvestsOf(grower.branch)),
      sequence: null,
      parentOrderNumber: null,
    };
  }

  for (let index = 0; index < count; index++) {
    const { day: dueDay, isLastSeason } = dueAt(index, count);
    const day = dueDay + random.between(-1, 1);
    const followUp = (followUps[0]?.day ?? Number.POSITIVE_INFINITY) <= day ? followUps.shift() : undefined;
    const subject = followUp?.subject ?? newSubject(index, isLastSeason);
    const { type, grower, room, harvest, parentOrderNumber } = subject;
    const { branch } = grower;

    const fate = isLastSeason ? 'usual' : day > 0 ? cyclic(comingFates, coming++) : pastFate(day, random);
    const isStaffed =
      type === 'HARVISTA_MAINTENANCE_SERVICE' ||
      (fate !== 'online' && !((fate === 'open' || selfApplicationTypes.includes(type)) && random.chance(0.6)));
    const isValidated = isStaffed && shows('validation', { type, country: branch.country });
    const mayClash =
      day > 0 && fate === 'usual' && type === 'SMARTFRESH' && !followUp && branch.place.share >= busyShare;
    diary.forgetBefore(dueDay - 1);
    const visit = diary[mayClash ? 'bookCarelessly' : 'book'](branch, day, isValidated);

    const number = firstNumber + index;
    const mayBeFollowed = !isLastSeason && day < -2 && fate === 'usual' && random.chance(followUp ? 0.4 : 0.12);
    const next = mayBeFollowed && nextSequence(subject);
    if (next) {
      followUps.push({ day: day + daysToFollowUp, subject: { ...subject, sequence: next, parentOrderNumber: number } });
    }
    yield {
      number,
      type,
      grower,
      room,
      harvest,
      visit,
      isStaffed,
      sequence: subject.sequence ?? (next ? 'FIRST' : null),
      parentOrderNumber,
      isDropOff: type === 'SMARTFRESH' && random.chance(0.08),
      isOnline: fate === 'online' || random.chance(0.04),
      isLastSeason,
      fate,
    };
  }
}
