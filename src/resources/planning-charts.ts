import {
  addDays,
  daysBetween,
  daysOf,
  daysTaken,
  type Period,
  type Span,
  touches,
  weekdayOf,
  weekdays,
} from '../domain/planning/period.ts';
import type { TaskType } from '../domain/planning/tasks.ts';
import { cellWidth, pad, safeText } from '../terminal/text.ts';
import { fitted, type Row, type Run } from './drawing.ts';
import type { Lane, LaneTask } from './planning-lanes.ts';

/** Whole hours of a day, on the wall clock. */
export interface Hours {
  first: number;
  last: number;
}
export const workDay: Hours = { first: 8, last: 20 };

export const marks = {
  APPLICATION: { text: '█', style: 'active' },
  VALIDATION: { text: '▒', style: 'good' },
  twice: { text: '!', style: 'bad' },
  free: { text: '·', style: 'muted' },
} satisfies Record<TaskType | 'twice' | 'free', Run>;

const oneDay = (day: string): Period => ({ from: day, to: day });

/** The hours of one day that a task takes. */
export function hoursOn(day: string, { start, end }: Span): [from: number, to: number] {
  const hourOf = (iso: string): number => (Date.parse(`${iso.slice(0, 19)}Z`) - Date.parse(day)) / 3_600_000;
  const from = Math.max(0, hourOf(start));
  // When the clocks go back, a task can end at the time at which it began, or before it.
  return [from, Math.min(24, Math.max(hourOf(end), from + 1 / 60))];
}

/** The work day, widened to hold every task. */
export function hoursShown(lanes: Lane[], period: Period): Hours {
  let { first, last } = workDay;
  for (const task of lanes.flatMap(({ tasks }) => tasks)) {
    const { from, to } = daysTaken(task);
    for (
      let day = addDays(from, Math.max(0, daysBetween(from, period.from)));
      day <= to && day <= period.to;
      day = addDays(day, 1)
    ) {
      const [start, end] = hoursOn(day, task);
      [first, last] = [Math.min(first, Math.floor(start)), Math.max(last, Math.ceil(end))];
    }
  }
  return { first, last };
}

/** One day in so many cells. A cell shows a task that takes any part of it; of several, the gravest. */
export function strip(tasks: LaneTask[], day: string, { first, last }: Hours, cells: number): Row {
  const rank = (task: LaneTask): number => (task.isBookedTwice ? 2 : Number(task.type === 'APPLICATION'));
  const cellOf = (hour: number): number => Math.round(((hour - first) * cells * 1e6) / (last - first)) / 1e6;
  const row: Row = Array(cells).fill(marks.free);
  for (const task of tasks.filter((each) => touches(each, oneDay(day))).sort((a, b) => rank(a) - rank(b))) {
    const [from, to] = hoursOn(day, task);
    row.fill(marks[task.isBookedTwice ? 'twice' : task.type], Math.floor(cellOf(from)), Math.ceil(cellOf(to)));
  }
  return row;
}

/** The labels above a strip of `cellsAnHour` cells an hour. */
export function hourScale({ first, last }: Hours, cellsAnHour: number): string {
  const step = Math.ceil(3 / cellsAnHour);
  const labels = Array.from({ length: Math.ceil((last - first) / step) }, (_, index) => first + index * step);
  return labels.map((hour) => pad(String(hour).padStart(2, '0'), step * cellsAnHour)).join('');
}

const narrowestName = 14;

/** Names get what the days leave. Without a width they are whole. */
function nameWidth(lanes: Lane[], taken: number, width: number | undefined): number {
  const widest = Math.max(...lanes.map(({ name }) => cellWidth(safeText(name))));
  return Math.max(1, Math.min(widest, (width ?? Infinity) - taken));
}

function laneName({ name, userId }: Lane, width: number): Run {
  return { text: fitted(name, width), style: userId === null ? 'warning' : undefined };
}

/** A line a person, and a strip a day. */
export function weekChart(lanes: Lane[], period: Period, hours: Hours, width: number | undefined): Row[] {
  const days = daysOf(period);
  const anHourEach = hours.last - hours.first;
  const cells =
    [anHourEach, 12, 8].find((each) => narrowestName + days.length * (each + 1) <= (width ?? Infinity)) ?? 4;
  const names = nameWidth(lanes, days.length * (cells + 1), width);
  const label = (day: string): string =>
    `${weekdays[weekdayOf(day)]?.slice(0, cells > 4 ? 3 : 1)} ${day.slice(8)}`.padEnd(cells);
  return [
    [{ text: [' '.repeat(names), ...days.map(label)].join(' '), style: 'heading' }],
    ...lanes.map((lane) => [
      laneName(lane, names),
      ...days.flatMap((day) => [{ text: ' ' }, ...strip(lane.tasks, day, hours, cells)]),
    ]),
  ];
}

/** A line a person, and the number of tasks a day. */
export function monthChart(lanes: Lane[], period: Period, width: number | undefined): Row[] {
  const days = daysOf(period);
  const cell = [3, 2].find((each) => narrowestName + 1 + days.length * each <= (width ?? Infinity)) ?? 1;
  const names = nameWidth(lanes, 1 + days.length * cell, width);
  const digits = Math.max(1, cell - 1);
  const inCell = (text: string, mark = ''): string => pad(pad(text, digits, 'right') + mark, cell);

  const heading = (label: (day: string) => string, style: Run['style']): Row => [
    { text: `${' '.repeat(names)} ${days.map((day) => inCell(label(day))).join('')}`, style },
  ];
  const dayNumbers =
    digits > 1
      ? [heading((day) => String(Number(day.slice(8))), 'heading')]
      : [heading((day) => day.charAt(8).replace('0', ''), 'heading'), heading((day) => day.charAt(9), 'heading')];

  function count(lane: Lane, day: string): Run {
    const tasks = lane.tasks.filter((task) => touches(task, oneDay(day)));
    if (tasks.length === 0) return { ...marks.free, text: inCell(marks.free.text) };
    const text = tasks.length < 10 ** digits ? String(tasks.length) : '+';
    if (!tasks.some(({ isBookedTwice }) => isBookedTwice)) return { text: inCell(text), style: 'active' };
    return { ...marks.twice, text: cell > 1 ? inCell(text, marks.twice.text) : marks.twice.text };
  }
  return [
    heading((day) => weekdays[weekdayOf(day)]?.slice(0, digits) ?? '', 'muted'),
    ...dayNumbers,
    ...lanes.map((lane) => [laneName(lane, names), { text: ' ' }, ...days.map((day) => count(lane, day))]),
  ];
}
