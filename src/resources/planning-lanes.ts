import type { SchedulerItem } from '../api/routes/planning.ts';
import { doubleBookings } from '../domain/planning/conflicts.ts';
import { inTimeOrder } from '../domain/planning/tasks.ts';
import { fold } from '../domain/text.ts';

export interface LaneTask extends SchedulerItem {
  isBookedTwice: boolean;
}

/** Someone who can be given a task, or nobody. */
export type Person = Pick<SchedulerItem, 'userId' | 'userFullName' | 'username'>;
export const nobody: Person = { userId: null, userFullName: null, username: null };

export const personText = ({ userFullName }: Person): string => userFullName ?? 'Unassigned';

/** One person's tasks in the order of time. Those of nobody have a lane too. */
export interface Lane<Task = LaneTask> extends Person {
  name: string;
  tasks: Task[];
}

/** By name, the unassigned last. Each of `people` has a lane, even with nothing to do. */
export function byPerson<Task extends SchedulerItem>(tasks: readonly Task[], people: Person[] = []): Lane<Task>[] {
  const lanes = new Map<number | null, Lane<Task>>();
  function laneOf(person: Person): Lane<Task> {
    const { userId, userFullName, username } = person;
    const lane = lanes.get(userId) ?? { userId, userFullName, username, name: personText(person), tasks: [] };
    lanes.set(userId, lane);
    return lane;
  }
  for (const person of people) laneOf(person);
  for (const task of inTimeOrder(tasks)) laneOf(task).tasks.push(task);
  const key = ({ name, username }: Lane<Task>): string => (username === null ? '1' : `0${fold(name)}\n${username}`);
  return [...lanes.values()].sort((a, b) => (key(a) < key(b) ? -1 : 1));
}

export function lanesOf(items: readonly SchedulerItem[]): Lane[] {
  const twice = new Set(doubleBookings(items).flatMap(({ tasks }) => tasks.map(({ id }) => id)));
  return byPerson(items.map((item) => ({ ...item, isBookedTwice: twice.has(item.id) })));
}
