import type { SchedulerItem } from '../api/routes/planning.ts';
import { doubleBookings } from '../domain/planning/conflicts.ts';
import { inTimeOrder } from '../domain/planning/tasks.ts';
import { fold } from '../domain/text.ts';

export interface LaneTask extends SchedulerItem {
  isBookedTwice: boolean;
}

/** One person's tasks in the order of time. Those of nobody have a lane too. */
export interface Lane {
  userId: number | null;
  name: string;
  username: string | null;
  tasks: LaneTask[];
}

/** By name, the unassigned last. */
export function lanesOf(items: readonly SchedulerItem[]): Lane[] {
  const twice = new Set(doubleBookings(items).flatMap(({ tasks }) => tasks.map(({ id }) => id)));
  const lanes = new Map<number | null, Lane>();
  for (const item of inTimeOrder(items)) {
    const { userId, userFullName, username } = item;
    const lane = lanes.get(userId) ?? { userId, name: userFullName ?? 'Unassigned', username, tasks: [] };
    lane.tasks.push({ ...item, isBookedTwice: twice.has(item.id) });
    lanes.set(userId, lane);
  }
  const key = ({ name, username }: Lane): string => (username === null ? '1' : `0${fold(name)}\n${username}`);
  return [...lanes.values()].sort((a, b) => (key(a) < key(b) ? -1 : 1));
}
