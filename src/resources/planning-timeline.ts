import type { SchedulerItem } from '../api/routes/planning.ts';
import { monthNames } from '../domain/days.ts';
import { statusLabel } from '../domain/orders/status.ts';
import { type Period, type PlanningView, weekdayOf, weekdays } from '../domain/planning/period.ts';
import { counted } from '../domain/text.ts';
import { columnGap, fitColumns } from '../terminal/columns.ts';
import { cellWidth, safeText } from '../terminal/text.ts';
import { clipped, fitted, lineOf, type Row, withCommas, wrapped } from './drawing.ts';
import { statusTone } from './orders.ts';
import { hoursText } from './planning.ts';
import { type Hours, hourScale, hoursShown, marks, monthChart, strip, weekChart } from './planning-charts.ts';
import { type Lane, type LaneTask, lanesOf } from './planning-lanes.ts';
import { type Column, joinText } from './view.ts';

interface Planning {
  view: PlanningView;
  period: Period;
  items: readonly SchedulerItem[];
  /** Those who could work, so that the ones with nothing to do are named too. */
  applicators: readonly { id: number; name: string }[];
}

interface Layout {
  /** In cells. Without one, nothing is cut. */
  width: number | undefined;
  /** Leaves out the tasks under the chart of a week or a month. */
  chartOnly?: boolean;
}

const monthOf = (day: string): string => monthNames[Number(day.slice(5, 7)) - 1] ?? '';
export const dayText = (day: string): string =>
  `${weekdays[weekdayOf(day)]} ${day.slice(8)} ${monthOf(day).slice(0, 3)}`;

export function titleOf({ view, period: { from, to } }: Pick<Planning, 'view' | 'period'>): string {
  const dated = (day: string): string => `${dayText(day)} ${day.slice(0, 4)}`;
  if (view === 'month') return `${monthOf(from)} ${from.slice(0, 4)}`;
  return from === to ? dated(from) : `${dated(from)} – ${dated(to)}`;
}

/** The planning as lines of text, grouped by applicator. Colour only repeats what the text says. */
export function timeline(planning: Planning, { width, chartOnly }: Layout): Row[] {
  const { view, period, items, applicators } = planning;
  const lanes = lanesOf(items);
  const title = lineOf(`${titleOf(planning)}: ${counted(items.length, 'task')}`, width, 'heading');
  if (lanes.length === 0) return [title];

  const hours = hoursShown(lanes, period);
  const charts = {
    week: () => weekChart(lanes, period, hours, width),
    month: () => monthChart(lanes, period, width),
  };
  const chart = view === 'week' || view === 'month' ? charts[view]() : [];
  const idle = applicators.filter(({ id }) => !lanes.some(({ userId }) => userId === id)).map(({ name }) => name);
  const key = [
    ...wrapped(keyOf(view, lanes, hours), width, '', 'muted'),
    ...wrapped(idle.length > 0 ? ['Nothing planned:', ...withCommas(idle)] : [], width, '', 'muted'),
  ];
  const blocks =
    chart.length > 0
      ? [[...chart, ...key], ...(chartOnly ? [] : taskLists(lanes, width))]
      : [...taskLists(lanes, width, view === 'day' ? { day: period.from, hours } : undefined), key];
  const rows = [title, ...blocks.filter((block) => block.length > 0).flatMap((block) => [[], ...block])];
  return width ? rows.map((row) => clipped(row, width)) : rows;
}

function keyOf(view: PlanningView, lanes: Lane[], { first, last }: Hours): string[] {
  const bars = [`${marks.APPLICATION.text} application`, `${marks.VALIDATION.text} validation`];
  const clock = (hour: number): string => `${String(hour).padStart(2, '0')}:00`;
  const parts = {
    day: bars,
    week: [`Days run ${clock(first)}–${clock(last)}`, ...bars],
    month: ['Tasks a day'],
    agenda: [],
  };
  const hasConflict = lanes.some(({ tasks }) => tasks.some(({ isBookedTwice }) => isBookedTwice));
  return withCommas([...parts[view], ...(hasConflict ? [`${marks.twice.text} person or room booked twice`] : [])]);
}

export function taskColumns(showsDay: boolean, hasBar: boolean): Column<SchedulerItem>[] {
  return [
    { header: 'When', text: (task) => joinText(' ', showsDay && dayText(task.start.slice(0, 10)), hoursText(task)) },
    { header: 'Task', text: ({ type, number }) => `${type === 'APPLICATION' ? 'App' : 'Val'} ${number}` },
    { header: 'Ship to', text: (task) => task.shipToName, shrinks: true },
    { header: 'Room', text: (task) => task.roomName, shrinks: true },
    {
      header: 'Status',
      text: ({ status }) => statusLabel(status),
      tone: ({ status }) => statusTone(status),
      optional: hasBar,
    },
    { header: 'Crop', text: (task) => task.cropName, optional: true },
    { header: 'Type', text: (task) => task.orderType, optional: true },
  ];
}

/** A block a lane, and a line a task. With `bars`, each line begins with its place in that day. */
function taskLists(lanes: Lane[], width: number | undefined, bars?: { day: string; hours: Hours }): Row[][] {
  const tasks = lanes.flatMap((lane) => lane.tasks);
  const columns = taskColumns(!bars || tasks.some(({ start }) => !start.startsWith(bars.day)), Boolean(bars));
  const textOf = (column: Column<SchedulerItem>, task: LaneTask): string => String(column.text(task) ?? '');
  const wanted = columns.map((column) =>
    tasks.reduce((widest, task) => Math.max(widest, cellWidth(safeText(textOf(column, task)))), 0),
  );

  const hours = bars ? bars.hours.last - bars.hours.first : 0;
  const cellsAnHour = [4, 2].find((each) => each * hours <= 0.35 * (width ?? 140)) ?? 1;
  const indent = bars ? 2 + hours * cellsAnHour + columnGap : 2;
  const widths = width ? fitColumns(columns, wanted, width - indent) : wanted;

  const rowOf = (task: LaneTask): Row => [
    task.isBookedTwice ? { ...marks.twice, text: `${marks.twice.text} ` } : { text: '  ' },
    ...(bars
      ? [...strip([{ ...task, isBookedTwice: false }], bars.day, bars.hours, hours * cellsAnHour), { text: '  ' }]
      : []),
    ...columns.flatMap((column, index) => {
      const room = widths[index];
      return room ? [{ text: fitted(textOf(column, task), room), style: column.tone?.(task) }, { text: '  ' }] : [];
    }),
  ];
  return lanes.map(({ name, username, tasks }) => [
    lineOf(joinText('  ', name, username), width, 'heading'),
    ...(bars ? [lineOf(`  ${hourScale(bars.hours, cellsAnHour)}`, width, 'muted')] : []),
    ...tasks.map((task) => rowOf(task).slice(0, -1)),
  ]);
}
