import { type Status, statuses } from '../orders/status.ts';

export const taskTypes = ['APPLICATION', 'VALIDATION'] as const;
export type TaskType = (typeof taskTypes)[number];

export const defaultTaskMinutes = 60;
export const longestTaskDays = 14;

const notYetApplied: Status[] = ['online', 'created', 'scheduled', 'unassigned'];
const codesOf = (names: Status[]): number[] => names.map((name) => statuses[name].code);

/** What tells the two tasks of an order apart. `openIn` are the statuses in which one is still to be done. */
export const taskKinds = {
  APPLICATION: { key: 'application', person: 'applicator', idPrefix: '9', openIn: codesOf(notYetApplied) },
  VALIDATION: { key: 'validation', person: 'validator', idPrefix: '8', openIn: codesOf([...notYetApplied, 'applied']) },
} as const;

/** One visit to a room. `start` and `end` are ISO 8601 on the order's clock. */
export interface Task {
  id: number;
  type: TaskType;
  start: string;
  end: string;
  number: number;
  status: number;
  userId: number | null;
  roomId: number | null;
}

export function taskId(type: TaskType, orderId: number): number {
  return Number(`${taskKinds[type].idPrefix}${orderId}`);
}

export function readTaskId(id: string): { type: TaskType; orderId: number } | undefined {
  const type = taskTypes.find((each) => id.startsWith(taskKinds[each].idPrefix));
  return type && /^\d[1-9]\d{0,8}$/.test(id) ? { type, orderId: Number(id.slice(1)) } : undefined;
}

export type TaskLengths = Partial<Record<'applicationMinutes' | 'validationMinutes', number | null>>;

export function minutesOf(type: TaskType, lengths: TaskLengths): number {
  return lengths[`${taskKinds[type].key}Minutes`] ?? defaultTaskMinutes;
}

export function isOpen({ type, status }: Pick<Task, 'type' | 'status'>): boolean {
  return taskKinds[type].openIn.includes(status);
}

/** By the instant, so that tasks in several zones fall in the order in which they happen. */
export function inTimeOrder<T extends Task>(tasks: readonly T[]): T[] {
  return tasks.toSorted(
    (a, b) =>
      Date.parse(a.start) - Date.parse(b.start) ||
      a.number - b.number ||
      taskTypes.indexOf(a.type) - taskTypes.indexOf(b.type),
  );
}
