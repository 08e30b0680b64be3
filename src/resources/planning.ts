import {
  type Conflict,
  conflict,
  type MovedItem,
  movedItem,
  type SchedulerItem,
  schedulerItem,
} from '../api/routes/planning.ts';
import { wallClock } from '../domain/days.ts';
import { daysBetween, daysTaken, type Period, type Span } from '../domain/planning/period.ts';
import { taskKinds } from '../domain/planning/tasks.ts';
import { firstFew, joinText, type View } from './view.ts';

export function placeText({ shipToName, roomName }: Pick<SchedulerItem, 'shipToName' | 'roomName'>): string {
  return joinText(', ', shipToName, roomName);
}

/** `08:00–09:00`, or `22:00–06:00+1` into the next day. */
export function hoursText(span: Span): string {
  const { from, to } = daysTaken(span);
  const end = to < span.end.slice(0, 10) ? '24:00' : span.end.slice(11, 16);
  return `${span.start.slice(11, 16)}–${end}${to > from ? `+${daysBetween(from, to)}` : ''}`;
}

export function spanText(span: Span): string {
  return `${span.start.slice(0, 10)} ${hoursText(span)}`;
}

export function periodText({ from, to }: Period): string {
  return from === to ? `on ${from}` : `from ${from} to ${to}`;
}

export function clashText(kind: 'person' | 'room', task: SchedulerItem, others: SchedulerItem[]): string {
  const subject = kind === 'person' ? task.userFullName : `The room ${task.roomName}`;
  const named = others.map((other) => `the ${taskKinds[other.type].key} of ${other.number} (${spanText(other)})`);
  return `${subject} is booked twice: the ${taskKinds[task.type].key} overlaps ${firstFew(named, 3)}.`;
}

export const schedulerItems: View<SchedulerItem> = {
  noun: ['task', 'tasks'],
  schema: schedulerItem,
  columns: [
    { header: 'Number', text: (item) => item.number },
    { header: 'Task', text: (item) => item.type },
    { header: 'Start', text: (item) => wallClock(item.start) },
    { header: 'End', text: (item) => wallClock(item.end) },
    { header: 'Who', text: (item) => item.userFullName, shrinks: true },
  ],
};

export const movedItems: View<MovedItem> = { ...schedulerItems, schema: movedItem };

export const conflictNames: Record<Conflict['kind'], string> = {
  person: 'person twice',
  room: 'room twice',
  'no-applicator': 'no applicator',
};

export const conflicts: View<Conflict> = {
  noun: ['conflict', 'conflicts'],
  schema: conflict,
  columns: [
    {
      header: 'Conflict',
      text: ({ kind }) => conflictNames[kind],
      tone: ({ kind }) => (kind === 'no-applicator' ? 'warning' : 'bad'),
    },
    { header: 'When', text: ({ start, end }) => (start && end ? spanText({ start, end }) : 'no date') },
    { header: 'Who or where', text: ({ subject }) => subject, shrinks: true },
    { header: 'Orders', text: ({ numbers }) => numbers.join(' '), shrinks: true },
  ],
};
