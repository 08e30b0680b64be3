import { isoWithOffset } from '../days.ts';
import { statuses } from '../orders/status.ts';
import type { Span } from './period.ts';
import { inTimeOrder, isOpen, type Task } from './tasks.ts';

export const conflictKinds = ['person', 'room', 'no-applicator'] as const;

/** An order in one of these has been promised, so it needs an applicator. */
export const promisedStatuses: number[] = [statuses.scheduled.code, statuses.unassigned.code];

export function lacksApplicator({ type, userId, status }: Task): boolean {
  return type === 'APPLICATION' && userId === null && promisedStatuses.includes(status);
}

const booked = { person: 'userId', room: 'roomId' } as const;
type Booked = keyof typeof booked;
const bookedKinds = Object.keys(booked) as Booked[];

/** A run of overlapping tasks. The span is from the first to the last moment that is booked twice. */
interface DoubleBooking<T extends Task> extends Span {
  kind: Booked;
  tasks: T[];
}

/** Whether two tasks need the same person, or the same room, at once. An order does not keep itself out of its room. */
function clash(kind: Booked, a: Task, b: Task): boolean {
  const key = booked[kind];
  return (
    a[key] !== null &&
    a[key] === b[key] &&
    (kind === 'room' ? a.number !== b.number : a.id !== b.id) &&
    isOpen(a) &&
    isOpen(b) &&
    Date.parse(a.start) < Date.parse(b.end) &&
    Date.parse(b.start) < Date.parse(a.end)
  );
}

export function clashesOf<T extends Task>(task: Task, others: readonly T[]): { kind: Booked; tasks: T[] }[] {
  return bookedKinds
    .map((kind) => ({ kind, tasks: others.filter((other) => clash(kind, task, other)) }))
    .filter(({ tasks }) => tasks.length > 0);
}

const isLater = (a: string, b: string): boolean => Date.parse(a) > Date.parse(b);

/** One person's tasks may be in two zones. */
function endOnOneClock({ start, end }: Span): string {
  const offset = (Date.parse(`${start.slice(0, 19)}Z`) - Date.parse(start)) / 60_000;
  return isoWithOffset({ at: end, offset });
}

/** Runs, not pairs: fifty orders at 08:00 are one conflict, not 1,225. */
export function doubleBookings<T extends Task>(tasks: readonly T[]): DoubleBooking<T>[] {
  const open = inTimeOrder(tasks.filter(isOpen));
  return bookedKinds.flatMap((kind) => {
    const found: DoubleBooking<T>[] = [];
    const latest = new Map<number, { running: T[]; run?: DoubleBooking<T> }>();
    for (const task of open) {
      const key = task[booked[kind]];
      if (key === null) continue;
      const { running = [], run: earlier } = latest.get(key) ?? {};
      const others = running.filter((other) => clash(kind, task, other));
      let run = running.some(({ end }) => isLater(end, task.start)) ? earlier : undefined;
      for (const other of others) {
        const end = isLater(other.end, task.end) ? task.end : other.end;
        if (!run) {
          run = { kind, start: task.start, end, tasks: [] };
          found.push(run);
        }
        if (isLater(end, run.end)) run.end = end;
        run.tasks.push(other, task);
      }
      // A later task that meets any of these also meets the one that ends last. Three, as two may be of its own order.
      const lasting = [...running, task].sort((a, b) => Date.parse(b.end) - Date.parse(a.end)).slice(0, 3);
      latest.set(key, { running: lasting, run });
    }
    return found.map((run) => ({ ...run, end: endOnOneClock(run), tasks: inTimeOrder([...new Set(run.tasks)]) }));
  });
}
