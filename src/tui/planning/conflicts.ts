import type { Conflict } from '../../api/routes/planning.ts';
import { daysTaken, isTooMany } from '../../domain/planning/period.ts';
import { conflictNames } from '../../resources/planning.ts';
import { clockText } from '../../resources/planning-axis.ts';
import type { Shell } from '../shell/shell.ts';
import type { Board } from './board.ts';
import { filterOf, flagsOfWhose } from './whose.ts';

/** Sorts by the clock, and tells apart the conflicts that begin together. */
const keyOf = ({ start, kind, items }: Conflict): string => `${start?.slice(0, 16)} ${kind} ${items[0]?.id}`;

function inOrder(conflicts: Conflict[]): Conflict[] {
  return conflicts.filter(({ items }) => items.length > 0).sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
}

/** Goes to the first conflict after the cursor, in this period or a later one. After the last comes the first. */
export function conflictJumper(shell: Shell, board: Board): () => Promise<void> {
  let visited: { key: string; cursor: unknown } | undefined;

  async function everyConflict(): Promise<Conflict[] | undefined> {
    try {
      return inOrder(await shell.session.api.planning.conflicts(filterOf(shell, board.state.whose)));
    } catch (error) {
      if (!isTooMany(error)) throw error;
      return undefined;
    }
  }

  return async () => {
    const { cursor, plan, whose, view } = board.state;
    const after = visited?.cursor === cursor ? visited.key : `${cursor.day}T${clockText(board.slot.from)}`;
    const isNext = (conflict: Conflict): boolean => keyOf(conflict) > after;
    const inView = inOrder(plan.conflicts);
    const all = inView.some(isNext) ? undefined : await everyConflict();
    const among = all ?? inView;
    const next = among.find(isNext) ?? among[0];
    const command = ['planning', 'conflicts', ...flagsOfWhose(shell, whose)];
    if (!next)
      return shell.done(all ? 'No conflicts' : 'No conflicts in these days; the rest are too many to search', command);

    const shown = () => next.items.find(({ id }) => board.tasks.some((task) => task.id === id));
    // The other side of a conflict may be outside the filter, and on another day.
    for (const item of next.items.slice(0, 2)) if (!shown()) await board.show(view, daysTaken(item).from);
    const task = shown();
    if (task) await board.pointAt(task);
    visited = { key: keyOf(next), cursor: board.state.cursor };
    const place = `${among.indexOf(next) + 1} of ${among.length}${all ? '' : ' in view'}`;
    shell.done(`Conflict ${place}: ${conflictNames[next.kind]}, ${next.subject}`, command);
  };
}
