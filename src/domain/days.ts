export const dayInMs = 86_400_000;

/** Whether text is a calendar day that exists, written `YYYY-MM-DD`. */
export function isDay(text: string): boolean {
  if (!/^(19|2\d)\d\d-\d\d-\d\d$/.test(text)) return false;
  const time = Date.parse(text);
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}

export function daysAfter(instant: Date, days: number): Date {
  return new Date(instant.getTime() + days * dayInMs);
}

export function utcDay(instant: Date): string {
  return instant.toISOString().slice(0, 10);
}

/** An instant with the clock of its place: UTC in ISO 8601, and the place's offset in minutes at that instant. */
export interface Moment {
  at: string;
  offset: number;
}

/** `2026-09-14T08:00:00+02:00`. It needs no zone data, which is slow to load. */
export function isoWithOffset({ at, offset }: Moment): string {
  const clock = new Date(Date.parse(at) + offset * 60_000);
  const day = `${clock.getUTCFullYear()}-${two(clock.getUTCMonth() + 1)}-${two(clock.getUTCDate())}`;
  const time = `${two(clock.getUTCHours())}:${two(clock.getUTCMinutes())}:${two(clock.getUTCSeconds())}`;
  const minutes = Math.floor(Math.abs(offset));
  return `${day}T${time}${offset < 0 ? '-' : '+'}${two(Math.floor(minutes / 60))}:${two(minutes % 60)}`;
}

/** Written out, since `toISOString` is slow enough to show in a long list. */
const two = (number: number): string => (number < 10 ? `0${number}` : String(number));

/** A stored instant that belongs to no place, as the API gives it. */
export function isoInUtc(at: string): string {
  return isoWithOffset({ at, offset: 0 });
}

export function localDay(moment: Moment): string {
  return isoWithOffset(moment).slice(0, 10);
}

/** `2026-09-14 08:00`, from ISO text, on the clock that the text carries. */
export function wallClock(iso: string | null): string {
  return iso ? iso.slice(0, 16).replace('T', ' ') : '';
}

export const monthNames = 'January February March April May June July August September October November December'.split(
  ' ',
);
