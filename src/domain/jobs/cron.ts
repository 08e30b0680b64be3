import { Cron } from 'croner';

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
