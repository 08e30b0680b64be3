import { addDays, agendaDays, type PlanningView, todayOf } from '../../domain/planning/period.ts';
import { clockText } from '../../resources/planning-axis.ts';
import type { Bar } from '../../resources/planning-bars.ts';
import { workDay } from '../../resources/planning-charts.ts';
import { addMonths } from '../components/calendar.ts';
import type { Shell } from '../shell/shell.ts';
import { clamp, moveCursor } from '../state/cursor.ts';
import type { Board } from './board.ts';
import { providersOf } from './whose.ts';

type Step = void | Promise<void>;

/** The first row in view, moved only as far as keeps the cursor's row and its two neighbours there. */
export function topAround(index: number, top: number, length: number, height: number): number {
  return [index - 1, index + 1, index].reduce(
    (at, row) => moveCursor({ index: row, top: at }, 0, length, height).top,
    top,
  );
}

export function periodsLater(view: PlanningView, day: string, by: number): string {
  return view === 'month' ? addMonths(day, by) : addDays(day, by * { day: 1, week: 7, agenda: agendaDays }[view]);
}

export function stepSlot(board: Board, by: 1 | -1): Step {
  const { day, from } = board.slot;
  const slots = board.slotsOn(day);
  const next =
    slots[slots.findIndex((slot) => slot.from === from) + by] ?? board.slotsOn(addDays(day, by)).at(by > 0 ? 0 : -1);
  return board.point({ day: next?.day, hour: next?.at, taskId: board.task?.id });
}

/** A single step visits the tasks that are stacked in the slot before it leaves the lane. */
export function stepLane(board: Board, by: number, tracks: Bar[][]): Step {
  const { lanes, lane, task, tasksInSlot, slot } = board;
  const stacked = tracks.flatMap((bars) => {
    const here = bars
      .filter(({ day }) => day === slot.day)
      .flatMap(({ tasks }) => tasks.filter((each) => tasksInSlot.includes(each)));
    return here.find((each) => each === task) ?? here[0] ?? [];
  });
  const neighbour = task && Math.abs(by) === 1 && stacked[stacked.indexOf(task) + by];
  if (neighbour) return board.point({ taskId: neighbour.id });
  const next = lane && lanes[clamp(lanes.indexOf(lane) + by, 0, lanes.length - 1)];
  if (!next || next === lane) return;
  board.point({ userId: next.userId, taskId: undefined });
  if (by === -1 && board.state.view !== 'month') board.point({ taskId: board.tasksInSlot.at(-1)?.id });
}

/** Through the lane, then on to the next, and around. */
export function stepTask(board: Board, by: 1 | -1): Step {
  const { tasks, task, lanes, lane, slot } = board;
  if (!lane) return;
  const above = lanes.slice(0, lanes.indexOf(lane)).reduce((count, each) => count + each.tasks.length, 0);
  const earlier = lane.tasks.filter(({ start }) => start < `${slot.day}T${clockText(slot.from)}`);
  const index = task ? tasks.indexOf(task) + by : above + earlier.length + Math.min(0, by);
  const next = tasks.at(index % tasks.length);
  return next && board.pointAt(next);
}

export function stepAgenda(board: Board, by: number): Step {
  const { tasks, task } = board;
  const next = task && tasks[clamp(tasks.indexOf(task) + by, 0, tasks.length - 1)];
  return next && board.pointAt(next);
}

/** The cursor stays on its task. */
export function switchView(board: Board, view: PlanningView): Promise<void> {
  const { task } = board;
  if (task) board.pointAt(task);
  return board.show(view, board.state.cursor.day);
}

export async function goToToday(shell: Shell, board: Board): Promise<void> {
  const day = todayOf(await providersOf(shell, board.state.whose), new Date());
  board.set({ today: day, cursor: { ...board.state.cursor, hour: workDay.first } });
  await board.show(board.state.view, day);
}
