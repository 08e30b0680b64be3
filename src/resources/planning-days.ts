import type { PlannedDay } from '../api/routes/planning.ts';
import { addDays, weekdayOf, weekdays } from '../domain/planning/period.ts';
import { counted } from '../domain/text.ts';
import { clipped, type Row, type Run } from './drawing.ts';
import { marks } from './planning-charts.ts';
import { dayText } from './planning-timeline.ts';

const cell = 9;

export const tasksIn = (days: readonly PlannedDay[]): number =>
  days.reduce((sum, { applications, validations }) => sum + applications + validations, 0);

/** A line a week, and the number of tasks a day. The `chosen` day is in brackets. */
export function daysChart(days: readonly PlannedDay[], width: number | undefined, chosen?: string): Row[] {
  const mondays = new Set(days.map(({ day }) => addDays(day, -weekdayOf(day))));
  const label = (monday: string): string => dayText(monday).slice(4);

  function count(day: string): Run {
    const planned = days.find((each) => each.day === day);
    const tasks = planned ? tasksIn([planned]) : 0;
    const text = tasks > 0 ? counted(tasks, '', '').trim() : planned ? marks.free.text : '';
    if (day === chosen) return { text: `[${text}]`.padStart(cell), style: 'heading' };
    return { text: `${text} `.padStart(cell), style: tasks > 0 ? 'active' : 'muted' };
  }
  const rows: Row[] = [
    [{ text: `Week of${weekdays.map((name) => `${name} `.padStart(cell)).join('')}`, style: 'muted' }],
    ...[...mondays].map((monday) => [
      { text: `${label(monday)} ` },
      ...weekdays.map((_, index) => count(addDays(monday, index))),
    ]),
  ];
  return rows.map((row) => clipped(row, width));
}
