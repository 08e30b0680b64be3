import { dayInMs, daysAfter, utcDay } from '../days.ts';
import { asPlannerError, type FieldError } from '../errors.ts';
import { type Days, daysOfPreset } from '../orders/periods.ts';

export const views = ['day', 'week', 'month', 'agenda'] as const;
export type PlanningView = (typeof views)[number];

export const longestPeriodDays = 366;
export const mostOrders = 20_000;
/** The `errorCode` of a refusal that a shorter period or a filter mends. */
export const tooManyOrders = 'tooManyOrders';
export const isTooMany = (error: unknown): boolean => asPlannerError(error).errorCode === tooManyOrders;
export const agendaDays = 7;

/** Whole days, both included, on each order's own clock. */
export type Period = Days;

/** Two ISO 8601 times, each on its own clock. The end is not part of it. */
export interface Span {
  start: string;
  end: string;
}

export function addDays(day: string, days: number): string {
  return utcDay(daysAfter(new Date(day), days));
}

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / dayInMs;
}

export function daysOf({ from, to }: Period): string[] {
  return Array.from({ length: daysBetween(from, to) + 1 }, (_, index) => addDays(from, index));
}

/** Monday is 0. */
export function weekdayOf(day: string): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

export const weekdays = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

/** The days that a view shows around a date. */
export function periodOf(view: PlanningView, date: string, daysOfAgenda = agendaDays): Period {
  const lasting = (days: number): Period => ({ from: date, to: addDays(date, days - 1) });
  switch (view) {
    case 'day':
      return lasting(1);
    case 'week':
      return daysOfPreset('this-week', date);
    case 'month':
      return daysOfPreset('this-month', date);
    case 'agenda':
      return lasting(daysOfAgenda);
  }
}

export function periodErrors({ from, to }: Period): FieldError[] {
  if (to < from) return [{ field: 'to', message: `${to} is before ${from}.` }];
  if (daysBetween(from, to) < longestPeriodDays) return [];
  const last = addDays(from, longestPeriodDays - 1);
  return [{ field: 'to', message: `A period has at most ${longestPeriodDays} days. End it by ${last}.` }];
}

/** The days that a span takes. One that ends at midnight does not take the day that then begins. */
export function daysTaken({ start, end }: Span): Period {
  const [from, last] = [start.slice(0, 10), end.slice(0, 10)];
  return { from, to: last > from && end.startsWith('T00:00:00', 10) ? addDays(last, -1) : last };
}

export function touches(span: Span, { from, to }: Period): boolean {
  const taken = daysTaken(span);
  return taken.from <= to && taken.to >= from;
}

/** Today is the first provider's, not the machine's. */
export function todayOf(providers: readonly { today: string }[], now: Date): string {
  return providers[0]?.today ?? utcDay(now);
}
