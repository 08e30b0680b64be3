import type { Api } from '../../api/client.ts';
import type { Conflict, PlannedDay, SchedulerItem } from '../../api/routes/planning.ts';
import { clashesOf, lacksApplicator } from '../../domain/planning/conflicts.ts';
import {
  daysTaken,
  isTooMany,
  type Period,
  type PlanningView,
  periodOf,
  touches,
} from '../../domain/planning/period.ts';
import { type Slot, slotsOn, takesSlot } from '../../resources/planning-axis.ts';
import type { BoardTask } from '../../resources/planning-bars.ts';
import { hoursOn, workDay } from '../../resources/planning-charts.ts';
import { byPerson, type Lane, nobody, type Person } from '../../resources/planning-lanes.ts';
import { today } from '../components/calendar.ts';
import type { Shell, Store } from '../shell/shell.ts';
import { Latest } from '../shell/work.ts';
import { everyone, filterOf, flagsOfWhose, providersOf, type Whose } from './whose.ts';

export type BoardLane = Lane<BoardTask>;

/** What the service answered for a period. */
interface Plan {
  tasks: BoardTask[];
  conflicts: Conflict[];
  people: Person[];
  providers: Awaited<ReturnType<Api['planning']['providers']>>;
  /** All that is known of a period with too many tasks to read. */
  days?: PlannedDay[];
}

interface Cursor {
  /** Without one, the first lane that has a task. */
  userId?: number | null;
  day: string;
  hour: number;
  /** Tells the tasks of one slot apart. */
  taskId?: number;
}

interface State {
  view: PlanningView;
  period: Period;
  whose: Whose;
  today: string;
  cursor: Cursor;
  plan: Plan;
  loading: boolean;
  failure?: unknown;
  /** A task as it would be after a move that is not saved yet. It stands in for the stored one. */
  lifted?: SchedulerItem;
}

const noPlan: Plan = { tasks: [], conflicts: [], people: [], providers: [] };

function readPlan(shell: Shell, whose: Whose, period: Period): Promise<Plan> {
  return readTasks(shell, whose, period).catch(async (error: unknown) => {
    if (!isTooMany(error)) throw error;
    return { ...noPlan, days: await shell.session.api.planning.days({ ...filterOf(shell, whose), ...period }) };
  });
}

async function readTasks(shell: Shell, whose: Whose, period: Period): Promise<Plan> {
  const { planning } = shell.session.api;
  const filter = filterOf(shell, whose);
  const items = await planning.items({ ...filter, ...period });
  const [conflicts, users, providers] = await Promise.all([
    planning.conflicts({ ...filter, ...period }),
    planning.users(filter),
    providersOf(shell, whose),
  ]);
  const tasks = new Map(items.map((item): [number, BoardTask] => [item.id, { ...item, conflicts: [] }]));
  for (const conflict of conflicts) for (const { id } of conflict.items) tasks.get(id)?.conflicts.push(conflict);
  const people = users.map(({ id, name, username }) => ({ userId: id, userFullName: name, username }));
  // A filter by applicators leaves out the tasks of nobody, so that lane would look empty when it is not.
  return {
    tasks: [...tasks.values()],
    conflicts,
    providers,
    people: whose.applicators.length > 0 ? people : [nobody, ...people],
  };
}

/** As far as the tasks in view tell. */
function withConflicts(task: SchedulerItem, others: SchedulerItem[]): BoardTask {
  const clashes = clashesOf(task, others).map(({ kind, tasks }) => ({ kind, items: tasks }));
  return { ...task, conflicts: lacksApplicator(task) ? [...clashes, { kind: 'no-applicator', items: [] }] : clashes };
}

/** The planning that is in view, and a cursor on it. */
export class Board {
  readonly #shell: Shell;
  readonly #store: Store<State, Partial<State>>;
  readonly #latest: Latest;
  #reading: Promise<void> | undefined;
  #laid: { from: unknown[]; lanes: BoardLane[] } | undefined;

  constructor(shell: Shell) {
    const day = today();
    this.#shell = shell;
    this.#latest = new Latest(shell.host.work);
    this.#store = shell.patchable<State>({
      view: 'month',
      period: periodOf('month', day),
      whose: everyone,
      today: day,
      cursor: { day, hour: workDay.first },
      plan: noPlan,
      loading: true,
    });
  }

  get state(): State {
    return this.#store.state;
  }

  set(change: Partial<State>): void {
    this.#store.dispatch(change);
  }

  /** The unassigned come first, since they are what is left to plan. */
  get lanes(): BoardLane[] {
    const { plan, lifted, period } = this.state;
    const from = [plan, lifted, period];
    if (this.#laid?.from.every((each, index) => each === from[index])) return this.#laid.lanes;
    const stored = plan.tasks.filter((task) => task.id !== lifted?.id && touches(task, period));
    const tasks = lifted ? [...stored, withConflicts(lifted, stored)] : stored;
    const left = plan.tasks.filter(({ id }) => id === lifted?.id);
    const lanes = byPerson(tasks, [...plan.people, ...left]).sort(
      (a, b) => Number(b.userId === null) - Number(a.userId === null),
    );
    this.#laid = { from, lanes };
    return lanes;
  }

  /** Lane after lane. */
  get tasks(): BoardTask[] {
    return this.lanes.flatMap(({ tasks }) => tasks);
  }

  get lane(): BoardLane | undefined {
    const { lanes } = this;
    const { cursor, view } = this.state;
    const own = lanes.find(({ userId, tasks }) => userId === cursor.userId && (view !== 'agenda' || tasks.length > 0));
    return own ?? lanes.find(({ tasks }) => tasks.length > 0) ?? lanes[0];
  }

  /** An agenda has whole days, as a month does. */
  slotsOn(day: string): Slot[] {
    const { view } = this.state;
    return slotsOn(view === 'agenda' ? 'month' : view, day);
  }

  get slot(): Slot {
    const { day, hour } = this.state.cursor;
    return this.slotsOn(day).findLast(({ from }) => from <= hour) as Slot;
  }

  get tasksInSlot(): BoardTask[] {
    const { slot } = this;
    return this.lane?.tasks.filter((task) => takesSlot(task, slot)) ?? [];
  }

  get task(): BoardTask | undefined {
    const { cursor, view } = this.state;
    const near = view === 'agenda' ? (this.lane?.tasks ?? []) : this.tasksInSlot;
    return near.find(({ id }) => id === cursor.taskId) ?? near[0];
  }

  /** The command that shows the same. */
  get command(): string[] {
    const { view, period, whose } = this.state;
    return ['planning', 'show', '--view', view, '--date', period.from, ...flagsOfWhose(this.#shell, whose)];
  }

  /** Kept once the plan is there, even if a later read overtook this one. */
  async load(): Promise<void> {
    const { whose, period } = this.state;
    this.set({ loading: true });
    this.#reading = this.#latest.ask({
      ask: () => readPlan(this.#shell, whose, period),
      answered: (plan) => this.set({ plan, loading: false, failure: undefined }),
      failed: (failure) => {
        this.#shell.dropTypedAhead();
        this.set({ plan: noPlan, loading: false, failure });
      },
    });
    while (this.state.loading) await this.#reading;
  }

  /** The view around a day, with the cursor on that day. */
  show(view: PlanningView, day: string): Promise<void> {
    this.set({ view, period: periodOf(view, day), cursor: { ...this.state.cursor, day } });
    return this.load();
  }

  /** Moves the cursor. If it leaves the period, the view follows. */
  point(change: Partial<Cursor>): void | Promise<void> {
    const { view, period } = this.state;
    const cursor = { ...this.state.cursor, userId: this.lane?.userId, ...change };
    this.set({ cursor });
    if (cursor.day < period.from || cursor.day > period.to) return this.show(view, cursor.day);
  }

  /** At its start, or at that of its part in view. */
  pointAt(task: SchedulerItem): void | Promise<void> {
    const { period } = this.state;
    const { from } = daysTaken(task);
    const day = touches(task, period) && from < period.from ? period.from : from;
    return this.point({ userId: task.userId, day, hour: hoursOn(day, task)[0], taskId: task.id });
  }
}
