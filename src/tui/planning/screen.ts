import type { Order } from '../../api/order.ts';
import * as field from '../../domain/field-kinds.ts';
import type { OrderInput } from '../../domain/orders/input.ts';
import { addDays, daysBetween, type PlanningView } from '../../domain/planning/period.ts';
import { taskId } from '../../domain/planning/tasks.ts';
import { clockText } from '../../resources/planning-axis.ts';
import { roomOf } from '../components/layout.ts';
import { formDialog } from '../form/layers.tsx';
import { keyOf } from '../keys.ts';
import { openNewOrder } from '../order-form/open.ts';
import { orderScreen } from '../screens/order.tsx';
import type { Action, Actions, Screen } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { moveActions } from '../state/cursor.ts';
import { Board } from './board.ts';
import { conflictJumper } from './conflicts.ts';
import { taskEditor } from './editor.ts';
import { Move, stepMinutes } from './move.ts';
import { goToToday, periodsLater, stepAgenda, stepLane, stepSlot, stepTask, switchView } from './steering.ts';
import { Timeline } from './timeline.ts';
import { planningView } from './view.tsx';
import { filterDialog } from './whose.ts';

const pageRows = 10;

/** The provider is the only one in view, or else the only one that the lane's tasks have. */
function presetOf({ slot, lane, state: { plan } }: Board): OrderInput {
  const served = plan.providers.filter(
    ({ id }) => lane?.userId && lane.tasks.some(({ providerId }) => providerId === id),
  );
  const [provider] = [plan.providers, served].find(({ length }) => length === 1) ?? [];
  return {
    applicationDate: `${slot.day} ${clockText(slot.at)}`,
    ...(lane?.username && { applicator: lane.username }),
    ...(provider && { provider: provider.plant }),
  };
}

/** Shows the screen at once. The promise is kept when its tasks are there. */
export async function openPlanning(shell: Shell): Promise<void> {
  const board = new Board(shell);
  const move = new Move(shell, board);
  const timeline = new Timeline(board);
  const nextConflict = conflictJumper(shell, board);
  let expectsNewOrder = false;

  /** After a change of what is in view, the status line has the command that shows it. */
  async function showing(change: Promise<void>): Promise<void> {
    await change;
    if (!move.pending) shell.done(undefined, board.command);
  }

  function askForDate(): void {
    const fields = { date: { ...field.day({ label: 'Date' }), required: true } };
    const sent = (day: string): Promise<void> => showing(board.show(board.state.view, day));
    shell.showDialog(
      formDialog(shell, {
        title: 'Go to',
        sections: [{ fields }],
        verb: 'go',
        disposable: true,
        send: ({ date }) => String(date),
        sent,
      }),
    );
  }

  async function showNew({ id, number, applicationScheduledDate: date }: Order): Promise<void> {
    await (date ? board.show(board.state.view, date.slice(0, 10)) : board.load());
    const task = board.tasks.find((each) => each.id === taskId('APPLICATION', id));
    if (task) return board.pointAt(task);
    const why = date ? `is outside the region or the filter (${keyOf('filterWork')})` : 'has no date';
    // After the form has reported its own outcome.
    shell.host.work.after(0, () => shell.warn(`The planning does not show order ${number}, which ${why}.`));
  }

  function orderChanged(order: Order): void {
    const known = board.state.plan.tasks.find(({ orderId }) => orderId === order.id);
    if (known?.version === order.version) return;
    shell.host.work.track(expectsNewOrder && !known ? showNew(order) : board.load());
    expectsNewOrder = false;
  }

  const inView =
    (view: PlanningView): Action =>
    () =>
      showing(switchView(board, view));
  const inTime =
    (by: number): Action =>
    () =>
      board.state.view === 'day' ? move.byMinutes(by * stepMinutes) : move.byDays(by);

  function alwaysActions(): Actions {
    return {
      dayView: inView('day'),
      weekView: inView('week'),
      monthView: inView('month'),
      agendaView: inView('agenda'),
      refresh: () => board.load(),
      taskEarlier: inTime(-1),
      taskLater: inTime(1),
      startEarlier: () => move.byMinutes(-stepMinutes),
      startLater: () => move.byMinutes(stepMinutes),
      longer: () => move.resize(stepMinutes),
      shorter: () => move.resize(-stepMinutes),
      laneAbove: () => move.byLanes(-1),
      laneBelow: () => move.byLanes(1),
      reassign: () => move.askWho(),
    };
  }

  /** The keys that moved the cursor carry the task. */
  function movingActions(): Actions {
    const { view, cursor } = board.state;
    const byPeriods =
      (by: number): Action =>
      () =>
        move.byDays(daysBetween(cursor.day, periodsLater(view, cursor.day, by)));
    return {
      ...moveActions((by) => move.byLanes(by), pageRows),
      slotBefore: inTime(-1),
      slotAfter: inTime(1),
      periodBefore: byPeriods(-1),
      periodAfter: byPeriods(1),
      saveMove: () => move.save(),
      dropMove: () => move.drop(),
      back: undefined,
    };
  }

  function lookingActions(): Actions {
    const { task, state } = board;
    const { view, cursor, period, whose, failure } = state;
    const turn =
      (by: number): Action =>
      () =>
        showing(board.show(view, periodsLater(view, view === 'agenda' ? period.from : cursor.day, by)));
    const periods: Actions = {
      periodBefore: turn(-1),
      periodAfter: turn(1),
      today: () => showing(goToToday(shell, board)),
      goToDate: askForDate,
      filterWork: () =>
        shell.showDialog(
          filterDialog(shell, whose, (chosen) => {
            board.set({ whose: chosen });
            return showing(board.load());
          }),
        ),
    };
    if (failure) return periods;
    if (state.plan.days) {
      const later =
        (days: number): Action =>
        () =>
          board.point({ day: addDays(cursor.day, days) });
      const steps = { slotBefore: later(-1), slotAfter: later(1), up: later(-7), down: later(7) };
      return { ...periods, ...steps, openDay: view === 'day' ? undefined : inView('day') };
    }
    const down = (by: number) =>
      view === 'agenda' ? stepAgenda(board, by) : stepLane(board, by, timeline.tracks(view, roomOf(shell).width));
    return {
      ...periods,
      ...moveActions(down, pageRows),
      slotBefore: view === 'agenda' ? turn(-1) : () => stepSlot(board, -1),
      slotAfter: view === 'agenda' ? turn(1) : () => stepSlot(board, 1),
      nextTask: () => stepTask(board, 1),
      previousTask: () => stepTask(board, -1),
      nextConflict,
      liftTask: () => move.change(),
      editTask: task && (() => shell.showDialog(taskEditor(shell, board, task))),
      async taskOrder() {
        expectsNewOrder = false;
        if (task) shell.open(orderScreen(shell, await shell.session.api.orders.get({ id: task.orderId })));
      },
      fillSlot() {
        expectsNewOrder = true;
        return openNewOrder(shell, presetOf(board));
      },
    };
  }

  const screen: Screen = {
    subject: () => ({ task: board.task }),
    unsaved: () => move.pending !== undefined,
    orderChanged,
    regionChanged: () => void board.load(),
    labels: () => (move.pending ? { periodBefore: '', periodAfter: '' } : {}),
    actions: () => ({ ...alwaysActions(), ...(move.pending ? movingActions() : lookingActions()) }),
    render: planningView(shell, board, move, timeline),
  };
  shell.open(screen);
  await goToToday(shell, board).catch((failure: unknown) => board.set({ failure, loading: false }));
}
