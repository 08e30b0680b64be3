import { DateTime } from 'luxon';
import { isDay, type Moment } from '../days.ts';
import { Problem } from '../fields.ts';

const defaultTime = '08:00';
const pattern =
  /^(\d{4}-\d\d-\d\d)(?:[T ]((?:[01]\d|2[0-3]):[0-5]\d)(:[0-5]\d)?(?:\.\d+)? ?(Z|[+-][01]\d:?[0-5]\d)?)?$/;

// A fixed locale keeps Luxon from asking the machine for one.
const inZone = (zone: string): { zone: string; locale: string } => ({ zone, locale: 'en-US' });

function momentOf(time: DateTime): Moment {
  return { at: new Date(time.toMillis()).toISOString(), offset: Math.round(time.offset) };
}

/** Reads a time on the clock of `zone`, unless the text carries its own offset. A bare date means 08:00. */
export function readMoment(text: string, zone: string): Moment | Problem {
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

/** The same time of day, whole calendar days later. */
export function daysLater({ at }: Moment, days: number, zone: string): Moment {
  return momentOf(DateTime.fromISO(at, inZone(zone)).plus({ days }));
}

export function momentIn(instant: Date, zone: string): Moment {
  return momentOf(DateTime.fromJSDate(instant, inZone(zone)));
}
