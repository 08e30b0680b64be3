import type { MovedItem, SchedulerItem } from '../../api/routes/planning.ts';
import { isoWithOffset } from '../../domain/days.ts';
import { asPlannerError } from '../../domain/errors.ts';
import { daysLater } from '../../domain/orders/appointment.ts';
import { taskKinds } from '../../domain/planning/tasks.ts';
import { spanText } from '../../resources/planning.ts';
import { nobody, type Person, personText } from '../../resources/planning-lanes.ts';
import { type PickRow, pickDialog } from '../dialogs/pick.ts';
import { keyOf } from '../keys.ts';
import type { Shell, Store } from '../shell/shell.ts';
import { Latest } from '../shell/work.ts';
import { clamp } from '../state/cursor.ts';
import { ranked } from '../text/match.ts';
import { errorText } from '../text/messages.ts';
import { muted } from '../text/spans.ts';
import type { Board } from './board.ts';
import { changesOf, minutesTaken, momentOf, readAgain, showMoved } from './save.ts';

export const stepMinutes = 30;
const previewPauseMs = 120;

export interface Pending {
  /** As it is stored. Its version goes with the save. */
  from: SchedulerItem;
  /** What the service would do, and warn of. It also sees the tasks that are not in view. */
  preview?: MovedItem;
  /** Why the service would refuse it, or did. */
  problem?: string;
}

function placed(task: SchedulerItem, startMs: number, minutes: number): SchedulerItem {
  const iso = (ms: number): string => isoWithOffset(momentOf(new Date(ms).toISOString(), task));
  return { ...task, start: iso(startMs), end: iso(startMs + minutes * 60_000) };
}

function givenTo(task: SchedulerItem, { userId, userFullName, username }: Person): SchedulerItem {
  return { ...task, userId, userFullName, username };
}

/** Keys change a copy of the task under the cursor. Nothing is written until `save`, which is one edit of its order. */
export class Move {
  readonly #shell: Shell;
  readonly #board: Board;
  readonly #store: Store<Pending | undefined, Pending | undefined>;
  readonly #previews: Latest;

  constructor(shell: Shell, board: Board) {
    this.#shell = shell;
    this.#board = board;
    this.#store = shell.value<Pending | undefined>(undefined);
    this.#previews = new Latest(shell.host.work);
  }

  get pending(): Pending | undefined {
    return this.#store.state;
  }

  change(how: (task: SchedulerItem) => SchedulerItem = (task) => task): void | Promise<void> {
    const task = this.#board.state.lifted ?? this.#board.task;
    if (!task) return;
    const [from, lifted] = [this.pending?.from ?? task, how(task)];
    if (!this.pending) this.#shell.notify(undefined);
    const pending = { from };
    this.#store.dispatch(pending);
    this.#board.set({ lifted });
    const tell = (news: Partial<Pending>): void => {
      if (this.pending === pending) this.#store.dispatch({ from, ...news });
    };
    this.#previews.askSoon(previewPauseMs, {
      ask: async () =>
        this.pending === pending
          ? this.#shell.session.api.planning.move({ id: from.id, ...changesOf(from, lifted) }, { dryRun: true })
          : undefined,
      answered: (preview) => tell({ preview }),
      failed: (error) => tell({ problem: errorText(error) }),
    });
    return this.#board.pointAt(lifted);
  }

  byMinutes(minutes: number): void | Promise<void> {
    return this.change((task) => placed(task, Date.parse(task.start) + minutes * 60_000, minutesTaken(task)));
  }

  /** It keeps its time of day when the clocks change. */
  byDays(days: number): void | Promise<void> {
    return this.change((task) =>
      placed(task, Date.parse(daysLater(momentOf(task.start, task), days, task.timezone).at), minutesTaken(task)),
    );
  }

  resize(by: number): void | Promise<void> {
    return this.change((task) => {
      const minutes = minutesTaken(task);
      return placed(task, Date.parse(task.start), minutes + by > 0 ? minutes + by : minutes);
    });
  }

  byLanes(by: number): void | Promise<void> {
    const { lanes, lane } = this.#board;
    const next = lane && lanes[clamp(lanes.indexOf(lane) + by, 0, lanes.length - 1)];
    return next && this.change((task) => givenTo(task, next));
  }

  /** Offers the applicators of the order's provider, whatever the filter. */
  async askWho(): Promise<void> {
    const [shell, task] = [this.#shell, this.#board.task];
    if (!task) return;
    const users = await shell.session.api.planning.users({ providersIds: [task.providerId] });
    const people = [...users.map(({ id, name, username }) => ({ userId: id, userFullName: name, username })), nobody];
    const rows = (text: string): PickRow[] =>
      ranked(text, people, (each) => [personText(each), each.username ?? 'nobody'], 4).map((person) => ({
        line: [{ text: personText(person) }, muted(`  ${person.username ?? ''}`)],
        take: () => this.change((each) => givenTo(each, person)),
      }));
    const title = `Give the ${taskKinds[task.type].key} of ${task.number} to`;
    shell.showDialog(
      pickDialog(shell, {
        title,
        prompt: 'Name:',
        rows,
        empty: () => 'No applicator of its provider has such a name.',
      }),
    );
  }

  drop(): void | Promise<void> {
    const { pending } = this;
    this.#store.dispatch(undefined);
    this.#board.set({ lifted: undefined });
    return pending && this.#board.pointAt(pending.from);
  }

  async save(): Promise<void> {
    const [from, to] = [this.pending?.from, this.#board.state.lifted];
    if (!from || !to) return;
    const changes = changesOf(from, to);
    if (Object.keys(changes).length === 0) return this.drop();
    try {
      const moved = await this.#shell.session.api.planning.move({ id: from.id, version: from.version, ...changes });
      this.#store.dispatch(undefined);
      await showMoved(this.#shell, this.#board, from, moved);
    } catch (error) {
      this.#shell.dropTypedAhead();
      const problem = (why: unknown): void => this.#store.dispatch({ from, problem: `Not saved. ${errorText(why)}` });
      if (asPlannerError(error).code === 'conflict') await this.#rebase(from, to).catch(problem);
      else problem(error);
    }
  }

  /** Puts the move on top of what a colleague saved. */
  async #rebase(from: SchedulerItem, to: SchedulerItem): Promise<void> {
    await this.#board.load();
    const stored = await readAgain(this.#shell, from);
    const { start, end, userId } = changesOf(from, to);
    const timed = placed(stored, Date.parse((start ? to : stored).start), minutesTaken(end ? to : stored));
    const lifted = givenTo(timed, userId === undefined ? stored : to);
    const news = `Not saved: someone else changed order ${from.number}. It is now at ${spanText(stored)}, ${personText(stored)}.`;
    this.#store.dispatch({ from: stored, problem: `${news} ${keyOf('saveMove')} saves your move over that.` });
    this.#board.set({ lifted });
    await this.#board.pointAt(lifted);
  }
}
