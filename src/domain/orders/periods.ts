import { daysAfter, utcDay } from '../days.ts';

export const periods = ['today', 'this-week', 'this-month', 'last-month'] as const;
export type Period = (typeof periods)[number];

/** Calendar days, both included. */
export interface Days {
  from: string;
  to: string;
}

/** The days of a period, for a place where it is `today`. A week runs from Monday to Sunday. */
export function daysOfPreset(period: Period, today: string): Days {
  const date = new Date(today);
  const days = (from: Date, to: Date): Days => ({ from: utcDay(from), to: utcDay(to) });
  if (period === 'today') return days(date, date);
  if (period === 'this-week') {
    const monday = daysAfter(date, -((date.getUTCDay() + 6) % 7));
    return days(monday, daysAfter(monday, 6));
  }
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() - (period === 'last-month' ? 1 : 0)];
  return days(new Date(Date.UTC(year, month, 1)), new Date(Date.UTC(year, month + 1, 0)));
}
