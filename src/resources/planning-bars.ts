import type { Conflict, SchedulerItem } from '../api/routes/planning.ts';
import { type Status, statusOf } from '../domain/orders/status.ts';
import { daysOf, daysTaken } from '../domain/planning/period.ts';
import { type Axis, type Cells, cellsOf, cellsOfDay, clockText } from './planning-axis.ts';
import { hoursOn, marks, workDay } from './planning-charts.ts';

export interface BoardTask extends SchedulerItem {
  conflicts: Pick<Conflict, 'kind' | 'items'>[];
}

/** A sign, and what the legend calls it. */
type Sign = readonly [text: string, meaning: string];

const typeSigns = { APPLICATION: ['A', 'application'], VALIDATION: ['V', 'validation'] } as const;
const fills = { APPLICATION: '━', VALIDATION: '┄' };
const conflictSign: Sign = [marks.twice.text, 'conflict'];
const manySign: Sign = ['+', 'many'];
const earlySign: Sign = ['‹', `before ${clockText(workDay.first)}`];
const lateSign: Sign = ['›', `after ${clockText(workDay.last)}`];
const notReleased: Sign = ['○', 'not released'];
const completed: Sign = ['✓', 'completed'];
const statusSigns: Record<Status, Sign> = {
  online: notReleased,
  created: notReleased,
  unassigned: ['?', 'unassigned'],
  scheduled: ['●', 'ready'],
  applied: ['◐', 'applied'],
  offline: ['◇', 'offline'],
  dropOff: ['▽', 'drop-off'],
  completedOnDevice: completed,
  completed,
  completedPaper: completed,
  selfCompleted: completed,
  cancelled: ['x', 'cancelled'],
};
const legendOrder = new Set([
  conflictSign,
  ...Object.values(typeSigns),
  ...Object.values(statusSigns),
  earlySign,
  lateSign,
  manySign,
]);

/** A task's part of one day or, in a month, all of a person's tasks of that day. */
export interface Bar {
  tasks: BoardTask[];
  day: string;
  cells: Cells;
  /** A character a cell. */
  text: string;
  signs: Sign[];
  hasConflict: boolean;
}

function signsOf(task: BoardTask, day: string, room: number): Sign[] {
  const [from, to] = hoursOn(day, task);
  const status = statusOf(task.status);
  const [early, late] = [from < workDay.first && earlySign, to > workDay.last && lateSign];
  const [conflict, type, state] = [
    task.conflicts.length > 0 && conflictSign,
    typeSigns[task.type],
    status && statusSigns[status],
  ];
  const kept = [conflict, type, state, early, late].filter(Boolean).slice(0, room);
  return [early, type, state, conflict, late].filter((sign): sign is Sign => kept.includes(sign));
}

/** It is as long as its hours, but never shorter than its signs. */
function taskBar(task: BoardTask, day: string, axis: Axis): Bar {
  const [left, right] = cellsOfDay(axis, day);
  const signs = signsOf(task, day, right - left);
  const [start, end] = axis.view === 'month' ? [left, left] : cellsOf(axis, day, ...hoursOn(day, task));
  const from = Math.min(start, right - signs.length);
  const to = Math.max(end, from + signs.length);
  const tail = signs.includes(lateSign) ? lateSign[0] : '';
  const head = signs.map((sign) => (sign === lateSign ? '' : sign[0])).join('');
  const number = ` ${task.number}`;
  const label = signs.length + number.length < to - from ? number : '';
  const text = (head + label).padEnd(to - from - tail.length, fills[task.type]) + tail;
  return { tasks: [task], day, cells: [from, to], text, signs, hasConflict: task.conflicts.length > 0 };
}

function countBar(tasks: BoardTask[], day: string, axis: Axis): Bar {
  const [left, right] = cellsOfDay(axis, day);
  const hasConflict = tasks.some(({ conflicts }) => conflicts.length > 0);
  const mark = hasConflict ? conflictSign[0] : '';
  const kinds = Object.entries(typeSigns).flatMap(([type, [letter]]) => {
    const count = tasks.filter((task) => task.type === type).length;
    return count > 0 ? `${count}${letter}` : [];
  });
  // A cell stays free, so that two numbers do not read as one.
  const room = Math.max(Math.min(1 + mark.length, right - left), right - left - 1);
  const wordings = [...(room > 2 ? [kinds.join('')] : []), String(tasks.length), manySign[0]].map(
    (each) => each + mark,
  );
  const text = wordings.find(({ length }) => length <= room) ?? mark;
  const signs = [conflictSign, manySign, ...Object.values(typeSigns)].filter(([sign]) => text.includes(sign));
  return { tasks, day, cells: [left, left + text.length], text, signs, hasConflict };
}

/** One person's bars, on as many tracks as keep them from hiding each other. There is always one. */
export function tracksOf(tasks: BoardTask[], axis: Axis): Bar[][] {
  const byDay = new Map(axis.days.map((day): [string, BoardTask[]] => [day, []]));
  for (const task of tasks) for (const day of daysOf(daysTaken(task))) byDay.get(day)?.push(task);
  const bars = [...byDay].flatMap(([day, those]) =>
    axis.view === 'month' && those.length > 1
      ? countBar(those, day, axis)
      : those.map((task) => taskBar(task, day, axis)),
  );
  const tracks: Bar[][] = [[]];
  for (const bar of bars.sort((a, b) => a.cells[0] - b.cells[0])) {
    const free = tracks.find((track) => (track.at(-1)?.cells[1] ?? 0) <= bar.cells[0]);
    if (free) free.push(bar);
    else tracks.push([bar]);
  }
  return tracks;
}

/** Explains the signs that these bars have. */
export function legendOf(bars: Bar[]): string[] {
  const used = new Set(bars.flatMap(({ signs }) => signs));
  const counts = bars.some(({ tasks }) => tasks.length > 1) ? ['2 tasks'] : [];
  return [...[...legendOrder].filter((sign) => used.has(sign)).map((sign) => sign.join(' ')), ...counts];
}
