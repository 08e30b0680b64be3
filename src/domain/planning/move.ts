import { isoWithOffset, localDay, type Moment } from '../days.ts';
import type { FieldError } from '../errors.ts';
import { Problem } from '../fields.ts';
import { readMoment } from '../orders/appointment.ts';
import { longestTaskDays, type TaskType, taskKinds } from './tasks.ts';

/** Where a task is now. An order may have no date yet. */
interface Placed {
  type: TaskType;
  start: Moment | null;
  minutes: number;
  timezone: string;
}

interface Wanted {
  start?: string | null;
  end?: string | null;
}

/** A time alone is on the day of `near`. */
function read(text: string, near: Moment | null, zone: string): Moment | Problem {
  const isTime = near && /^([01]?\d|2[0-3]):[0-5]\d$/.test(text);
  return readMoment(isTime ? `${localDay(near)} ${text.padStart(5, '0')}` : text, zone);
}

/** The edit of the order that puts a task at a time. Without an end, the task keeps its length. */
export function moveAsEdit(task: Placed, wanted: Wanted): { patch: Record<string, unknown>; errors: FieldError[] } {
  const { key } = taskKinds[task.type];
  const errors: FieldError[] = [];
  const patch: Record<string, unknown> = {};
  const wrong = (field: string, message: string): void => void errors.push({ field, message });

  const start = wanted.start ? read(wanted.start, task.start, task.timezone) : task.start;
  const known = start instanceof Problem ? null : start;
  if (start instanceof Problem) wrong('start', start.message);
  else if (!start) wrong('start', `The ${key} has no date yet, so it needs a start.`);
  else if (start.at !== task.start?.at) patch[`${key}Date`] = isoWithOffset(start);

  const end = wanted.end ? read(wanted.end, known ?? task.start, task.timezone) : null;
  if (end instanceof Problem) wrong('end', end.message);
  else if (end && known) {
    const minutes = Math.ceil((Date.parse(end.at) - Date.parse(known.at)) / 60_000);
    if (minutes < 1) wrong('end', 'The end must be after the start.');
    else if (minutes > longestTaskDays * 24 * 60) wrong('end', `A task lasts at most ${longestTaskDays} days.`);
    else if (minutes !== task.minutes) patch[`${key}Minutes`] = minutes;
  }
  return { patch, errors };
}
