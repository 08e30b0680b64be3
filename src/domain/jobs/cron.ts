import { Cron } from 'croner';
import { IANAZone } from 'luxon';
import type { FieldError } from '../errors.ts';

/** When something fires: a cron line of five fields, read on the clock of an IANA zone. */
export interface Timing {
  cron: string;
  zone: string;
}

/**
 * The first firing after `after`, or nothing if the line names a day that never comes. A line of fixed times fires once
 * for a time that the end of summer time repeats, and right after the gap for one that its start leaves out.
 */
export function nextFiring({ cron, zone }: Timing, after: Date): Date | undefined {
  return new Cron(cron, { timezone: zone, mode: '5-part', fixedTimeRule: 'no-wildcard' }).nextRun(after) ?? undefined;
}

/** What is wrong with a timing, by field. */
export function timingErrors({ cron, zone }: Timing, now: Date): FieldError[] {
  if (!IANAZone.isValidZone(zone)) {
    return [{ field: 'zone', message: `"${zone}" is not a time zone. Write it like Europe/Rome.` }];
  }
  const wrong = (message: string): FieldError[] => [{ field: 'cron', message }];
  // croner also takes a date, for a single firing.
  if (cron.includes(':') || (!cron.startsWith('@') && cron.split(/\s+/).length !== 5)) {
    return wrong('Give five fields in quotes: minute, hour, day, month and weekday, such as "30 2 * * *".');
  }
  const check = Cron.validate(cron, { mode: '5-part' });
  if (!check.valid) return wrong(check.message.replace(/^CronPattern: /, ''));
  return nextFiring({ cron, zone }, now) ? [] : wrong('That day never comes.');
}
