import type { SchedulerItem } from '../../api/routes/planning.ts';
import { statusLabel } from '../../domain/orders/status.ts';
import { clashesOf } from '../../domain/planning/conflicts.ts';
import { touches } from '../../domain/planning/period.ts';
import { taskKinds } from '../../domain/planning/tasks.ts';
import { counted } from '../../domain/text.ts';
import { orderChangeText } from '../../resources/orders.ts';
import { clashText, hoursText } from '../../resources/planning.ts';
import { clockText } from '../../resources/planning-axis.ts';
import type { BoardTask } from '../../resources/planning-bars.ts';
import { personText } from '../../resources/planning-lanes.ts';
import { dayText } from '../../resources/planning-timeline.ts';
import { joinText, type Line } from '../../resources/view.ts';
import { detailLines } from '../components/details.ts';
import { gridLines } from '../components/grid.ts';
import type { Pane } from '../components/panes.tsx';
import { keyOf } from '../keys.ts';
import { moveCursor } from '../state/cursor.ts';
import type { Size } from '../terminal/painter.ts';
import { muted } from '../text/spans.ts';
import { agendaColumns } from './agenda.ts';
import type { Board } from './board.ts';
import type { Pending } from './move.ts';

type Content = Omit<Pane, 'width'>;

const whenText = (task: SchedulerItem): string =>
  `${dayText(task.start.slice(0, 10))} ${hoursText(task)} · ${personText(task)}`;
const orderText = (task: SchedulerItem): string =>
  joinText(' · ', task.orderType, task.cropName, task.roomName && `room ${task.roomName}`);

const isUnstaffed = ({ kind }: BoardTask['conflicts'][number]): boolean => kind === 'no-applicator';

function conflictLines(task: BoardTask): Line[] {
  return task.conflicts.flatMap(({ kind, items }): Line[] => {
    const texts =
      kind === 'no-applicator'
        ? ['The order has no applicator.']
        : clashesOf(task, items).flatMap((clash) => (clash.kind === kind ? clashText(kind, task, clash.tasks) : []));
    return texts.map((text) => ({ label: 'Conflict', text, tone: 'bad' }));
  });
}

function taskContent(task: BoardTask, inSlot: BoardTask[], width: number): Content {
  const lines: Line[] = [
    { label: 'When', text: `${whenText(task)} · ${task.timezone}` },
    { label: 'Order', text: orderText(task) },
    { label: 'Ship to', text: joinText(', ', task.shipToName, task.shipToAddress) },
    { label: 'Sold to', text: task.soldToName },
    ...conflictLines(task),
  ];
  return {
    title: `The ${taskKinds[task.type].key} of ${task.number} · ${statusLabel(task.status)}`,
    note:
      inSlot.length > 1
        ? `${inSlot.indexOf(task) + 1} of ${inSlot.length} here · ${keyOf('nextTask')} next`
        : undefined,
    lines: detailLines([{ lines }], width),
  };
}

function moveContent(task: BoardTask, { from, preview, problem }: Pending, step: string, width: number): Content {
  const { key, person } = taskKinds[task.type];
  const alongside = preview?.changes.filter(({ field }) => !field.startsWith(key) && field !== person) ?? [];
  const warnings = preview?.warnings.map((text): Line => ({ label: 'Warning', text, tone: 'warning' }));
  const lines: Line[] = [
    { label: 'From', text: whenText(from) },
    { label: 'To', text: whenText(task), tone: 'active' },
    { label: 'Problem', text: problem, tone: 'bad' },
    // The service's warnings name the double bookings, in view or not.
    ...conflictLines(warnings ? { ...task, conflicts: task.conflicts.filter(isUnstaffed) } : task),
    ...(warnings ?? []),
    { label: 'Also', text: alongside.map(orderChangeText).join('\n') },
  ];
  return {
    title: `Moving the ${key} of ${task.number} · not saved`,
    note: `←→ ${step}  ↑↓ person  ${keyOf('saveMove')} saves  ${keyOf('dropMove')} drops`,
    tone: 'warning',
    lines: detailLines([{ lines }], width),
  };
}

/** What is under the cursor, in full. */
export function cursorContent(board: Board, pending: Pending | undefined, width: number): Content {
  const { task, lane, slot, state } = board;
  if (task && pending) return moveContent(task, pending, state.view === 'day' ? 'time' : 'day', width);
  if (task) return taskContent(task, state.view === 'agenda' ? [] : board.tasksInSlot, width);
  const hours = slot.to - slot.from < 24 && `${clockText(slot.from)}–${clockText(slot.to)}`;
  const when = joinText(' · ', joinText(' ', dayText(slot.day), hours), lane?.name);
  return {
    title: state.loading ? 'Loading…' : 'Free',
    lines: detailLines([{ lines: [{ label: 'When', text: when }] }], width),
  };
}

/** The tasks of the cursor's person on the cursor's day. */
export function dayContent({ lane, slot: { day }, task }: Board, { width, height }: Size): Content {
  const tasks = lane?.tasks.filter((each) => touches(each, { from: day, to: day })) ?? [];
  const { top } = moveCursor({ index: task ? tasks.indexOf(task) : 0, top: 0 }, 0, tasks.length, height);
  const rows = tasks.slice(top, top + height);
  return {
    title: joinText(' · ', lane?.name, dayText(day)),
    note: tasks.length > 0 ? counted(tasks.length, 'task') : undefined,
    lines:
      tasks.length > 0
        ? gridLines({ columns: agendaColumns(false), rows, selected: task, width }).slice(1)
        : [[muted('Nothing planned.')]],
  };
}
