import { daysOf, daysTaken, type Period, type PlanningView, type Span } from '../domain/planning/period.ts';
import { hoursOn, workDay } from './planning-charts.ts';

export type TimelineView = Exclude<PlanningView, 'agenda'>;

const workHours = workDay.last - workDay.first;
/** The specification's minor ticks: two an hour in a day, four a day in a week. */
const slotsADay = { day: 2 * workHours, week: 4, month: 1 };
/** Cells for what lies before, and after, the work day. */
const margin = 4;

/** Hours of one day, in which a cursor can stand. */
export interface Slot {
  day: string;
  from: number;
  to: number;
  /** The hour at which an order that is put here starts. */
  at: number;
}

/** They cover every hour: a day has a slot on each side of the work day, and otherwise the outer slots reach out. */
export function slotsOn(view: TimelineView, day: string): Slot[] {
  const { first, last } = workDay;
  const count = slotsADay[view];
  const hours = workHours / count;
  const slots = Array.from({ length: count }, (_, index) => {
    const at = first + index * hours;
    return { day, from: at, to: at + hours, at };
  });
  if (view === 'day')
    return [{ day, from: 0, to: first, at: first - 1 }, ...slots, { day, from: last, to: 24, at: last }];
  return slots.map((slot, index) => ({
    ...slot,
    ...(index === 0 && { from: 0 }),
    ...(index === count - 1 && { to: 24 }),
  }));
}

export function takesSlot(task: Span, slot: Slot): boolean {
  const days = daysTaken(task);
  if (slot.day < days.from || slot.day > days.to) return false;
  const [from, to] = hoursOn(slot.day, task);
  return from < slot.to && to > slot.from;
}

/** `09:30` for 9.5 */
export function clockText(hour: number): string {
  const minutes = Math.round(hour * 60);
  return [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}

/** Cells of a line. The end is not part of it. */
export type Cells = [from: number, to: number];

/** Where the days and their hours lie on a line. */
export interface Axis {
  view: TimelineView;
  days: string[];
  width: number;
  /** The cells of a day. Those from `lead` on, `work` in number, are its work day. */
  column: number;
  lead: number;
  work: number;
}

/** The width from which a view's bars have room for their marks. */
export const legibleWidths = { day: 4 * workHours + 2 * margin, week: 7 * 9, month: 31 * 2 };

export function axisOf(view: TimelineView, period: Period, available: number): Axis {
  const days = daysOf(period);
  const column = Math.floor(available / days.length);
  const work = { day: column - 2 * margin - ((column - 2 * margin) % workHours), week: column - 1, month: column }[
    view
  ];
  const lead = { day: Math.ceil((column - work) / 2), week: 1, month: 0 }[view];
  return { view, days, width: column * days.length, column, lead, work };
}

/** All that the bars of a day may take. A week keeps a cell for the rule between its days. */
export function cellsOfDay({ view, days, column }: Axis, day: string): Cells {
  const start = days.indexOf(day) * column;
  return [start + Number(view === 'week'), start + column];
}

/** At least one cell. Hours outside the work day lie in its margins, or else at its edges. */
export function cellsOf(axis: Axis, day: string, from: number, to: number): Cells {
  const [left, right] = cellsOfDay(axis, day);
  const start = right - axis.column + axis.lead;
  const at = (hour: number): number => {
    if (hour < workDay.first) return left;
    return hour > workDay.last ? right : start + Math.round(((hour - workDay.first) * axis.work) / workHours);
  };
  const first = Math.min(from >= workDay.last ? start + axis.work : at(from), right - 1);
  return [first, Math.max(to <= workDay.first ? start : at(to), first + 1)];
}
