import type { MovedItem, SchedulerItem } from '../../api/routes/planning.ts';
import type { Moment } from '../../domain/days.ts';
import { momentIn, momentText } from '../../domain/orders/appointment.ts';
import type { Span } from '../../domain/planning/period.ts';
import { taskKinds } from '../../domain/planning/tasks.ts';
import { spanText } from '../../resources/planning.ts';
import { personText } from '../../resources/planning-lanes.ts';
import type { Shell } from '../shell/shell.ts';
import type { Board } from './board.ts';

type Timed = Pick<SchedulerItem, 'timezone'>;

export const momentOf = (iso: string, { timezone }: Timed): Moment => momentIn(new Date(iso), timezone);
export const timeText = (iso: string, task: Timed): string => momentText(momentOf(iso, task), task.timezone);
export const minutesTaken = ({ start, end }: Span): number => (Date.parse(end) - Date.parse(start)) / 60_000;

/** What a move changes, and nothing else. */
export function changesOf(
  from: SchedulerItem,
  to: SchedulerItem,
): { start?: string; end?: string; userId?: number | null } {
  return {
    ...(to.start !== from.start && { start: timeText(to.start, to) }),
    ...(minutesTaken(to) !== minutesTaken(from) && { end: timeText(to.end, to) }),
    ...(to.userId !== from.userId && { userId: to.userId }),
  };
}

function commandOf(from: SchedulerItem, to: SchedulerItem): (string | number)[] {
  const { start, end, userId } = changesOf(from, to);
  const { key, person } = taskKinds[to.type];
  const flag = (name: string, value: string | number | null | undefined) => (value ? [`--${name}`, value] : []);
  // `planning move` cannot name nobody.
  if (userId === null) {
    const times = [...flag(`${key}-date`, start), ...flag(`${key}-minutes`, end && minutesTaken(to))];
    return ['orders', 'edit', to.number, '--unset', person, ...times];
  }
  const task = flag('task', to.type === 'VALIDATION' ? key : undefined);
  return [
    'planning',
    'move',
    to.number,
    ...task,
    ...flag('start', start),
    ...flag('end', end),
    ...flag('to', userId && to.username),
  ];
}

/** The task as it is stored now, wherever it went. A dry run that moves nothing reads it, or says why it is closed. */
export function readAgain(shell: Shell, { id }: SchedulerItem): Promise<SchedulerItem> {
  return shell.session.api.planning.move({ id }, { dryRun: true });
}

/** Shows a saved move on the board, on the status line and on the other screens. */
export async function showMoved(shell: Shell, board: Board, from: SchedulerItem, moved: MovedItem): Promise<void> {
  board.set({ lifted: moved });
  await (board.pointAt(moved) ?? board.load());
  board.set({ lifted: undefined });
  const place = `${spanText(moved)}, ${personText(moved)}`;
  shell.done(
    `The ${taskKinds[moved.type].key} of ${moved.number} moved to ${place}`,
    commandOf(from, moved),
    moved.warnings,
  );
  // The move is saved. If this fails, the other screens are only as old as they were.
  const order = await shell.session.api.orders.get({ id: moved.orderId }).catch(() => undefined);
  if (order) shell.orderChanged(order);
}
