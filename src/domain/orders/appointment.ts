import { DateTime, type Zone } from 'luxon';
import { isDay, isoWithOffset, localDay, type Moment, wallClock } from '../days.ts';
import { Problem } from '../fields.ts';
import { remembered } from '../remembered.ts';
import { zoneNamed } from './zones.ts';

const defaultTime = '08:00';
const pattern =
  /^(\d{4}-\d\d-\d\d)(?:[T ]((?:[01]\d|2[0-3]):[0-5]\d)(:[0-5]\d)?(?:\.\d+)? ?(Z|[+-][01]\d:?[0-5]\d)?)?$/;

// A fixed locale keeps Luxon from asking the machine for one.
const inZone = (zone: string): { zone: Zone; locale: string } => ({ zone: zoneNamed(zone), locale: 'en-US' });

function momentOf(time: DateTime): Moment {
  return { at: new Date(time.toMillis()).toISOString(), offset: Math.round(time.offset) };
}

function parseMoment(text: string, zone: string): Moment | Problem {
  const [, day = '', time = defaultTime, seconds = ':00', offset = ''] = pattern.exec(text) ?? [];
  if (!isDay(day)) return new Problem(`"${text}" is not a date. Write it like 2026-09-14 or 2026-09-14 08:00.`);
  const wanted = `${day}T${time}${seconds}`;
  const read = DateTime.fromISO(wanted + offset, inZone(zone));
  if (offset) return momentOf(read);
  if (!read.toISO()?.startsWith(wanted)) {
    return new Problem(`${day} ${time} does not exist in ${zone}: the clocks skip it. Choose another time.`);
  }
  // When the clocks go back, an hour comes twice. Left alone, Luxon picks by today's offset.
  return momentOf(DateTime.min(read, ...read.getPossibleOffsets()));
}

/** Reads a time on the clock of `zone`, unless the text carries its own offset. A bare date means 08:00. */
export const readMoment = remembered(parseMoment, (text, zone) => `${zone} ${text}`);

/** The same time of day, whole calendar days later. */
export const daysLater = remembered(
  ({ at }: Moment, days: number, zone: string): Moment => momentOf(DateTime.fromISO(at, inZone(zone)).plus({ days })),
  ({ at }, days, zone) => `${zone} ${at} ${days}`,
);

export function momentIn(instant: Date, zone: string): Moment {
  return { at: instant.toISOString(), offset: Math.round(zoneNamed(zone).offset(instant.getTime())) };
}

export function todayIn(zone: string, now: Date): string {
  return localDay(momentIn(now, zone));
}

/** The shortest text that reads back as this moment: the local time, with its offset only where that is ambiguous. */
export function momentText(moment: Moment, zone: string): string {
  const iso = isoWithOffset(moment);
  const read = readMoment(wallClock(iso), zone);
  return 'at' in read && read.at === moment.at ? wallClock(iso) : iso;
}

/** Where `follower` goes when `from` moves `to`: as far behind it on the clock as it was. */
export function movedAlong(follower: Moment, from: Moment, to: Moment, zone: string): Moment {
  const onTheClock = ({ at, offset }: Moment): number => Date.parse(at) + offset * 60_000;
  const wanted = new Date(onTheClock(to) + onTheClock(follower) - onTheClock(from)).toISOString().slice(0, 19);
  const read = DateTime.fromISO(wanted, inZone(zone));
  const moved = momentOf(DateTime.min(read, ...read.getPossibleOffsets()));
  return moved.at < to.at ? to : moved;
}
