import { monthNames } from '../../domain/days.ts';
import { addDays } from '../../domain/planning/period.ts';
import { bold, muted, type Spans } from '../text/spans.ts';

/** On this machine's clock. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The 31st becomes the last day of a shorter month. */
export function addMonths(day: string, count: number): string {
  const date = new Date(day);
  const at = (month: number, dayOfMonth: number): number =>
    Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + month, dayOfMonth);
  return new Date(Math.min(at(count, date.getUTCDate()), at(count + 1, 0))).toISOString().slice(0, 10);
}

/** The month of `day`, from Monday, with that day in brackets and today underlined. */
export function calendarLines(day: string): Spans[] {
  const month = day.slice(0, 7);
  const monday = addDays(`${month}-01`, -((new Date(`${month}-01`).getUTCDay() + 6) % 7));
  const weeks = Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, weekday) => {
      const each = addDays(monday, week * 7 + weekday);
      const number = each.startsWith(month) ? each.slice(8).replace(/^0/, ' ') : '  ';
      if (each === day) return { text: `[${number}]`, inverse: true, bold: true };
      return { text: ` ${number} `, underline: each.startsWith(month) && each === today() };
    }),
  );
  const title = ` ${monthNames[Number(day.slice(5, 7)) - 1]} ${day.slice(0, 4)}`;
  return [[bold(title.padEnd(28))], [muted(' Mo  Tu  We  Th  Fr  Sa  Su ')], ...weeks];
}
