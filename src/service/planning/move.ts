import type { MovedItem, SchedulerItem } from '../../api/routes/planning.ts';
import { PlannerError, refuseIfAny } from '../../domain/errors.ts';
import { statuses } from '../../domain/orders/status.ts';
import { clashesOf } from '../../domain/planning/conflicts.ts';
import { moveAsEdit } from '../../domain/planning/move.ts';
import { daysTaken } from '../../domain/planning/period.ts';
import { minutesOf, type TaskLengths, taskKinds } from '../../domain/planning/tasks.ts';
import { clashText } from '../../resources/planning.ts';
import { equals } from '../db/conditions.ts';
import { fromJson } from '../db/values.ts';
import type { InputOfRoute, WriteContext } from '../handlers.ts';
import { guardedRow } from '../orders/change.ts';
import { editWithin } from '../orders/edit.ts';
import { type Reach, readItems, withNeighbours } from './items.ts';

type Move = InputOfRoute<'planning', 'move'>;

export function moveTask(move: Move, context: WriteContext): Promise<MovedItem> {
  const { type, orderId: id } = move.id as NonNullable<Move['id']>;
  const { key, person } = taskKinds[type];
  return context.write(async (tx) => {
    const reach = { db: tx, scope: context.scope };
    const row = await guardedRow(tx, context.scope, { id, version: move.version, status: move.status });
    const at = row[`${key}At`];
    if (!at && type === 'VALIDATION') {
      throw new PlannerError('invalid', `Order ${row.number} has no validation to move.`, {
        hint: '"planner orders edit --validation-date" gives it one.',
      });
    }
    const start = at ? { at, offset: row[`${key}Offset`] ?? 0 } : null;
    const minutes = minutesOf(type, fromJson<TaskLengths>(row.details));
    const { patch, errors } = moveAsEdit({ type, start, minutes, timezone: row.timezone }, move);
    refuseIfAny('The task cannot be moved.', errors);
    const user = move.user ?? (typeof move.userId === 'number' ? { id: move.userId } : move.userId);

    const tasks = (): Promise<SchedulerItem[]> => readItems(reach, () => equals('orders.id', id));
    const before = await tasks();
    const edit = { ...patch, ...(user !== undefined && { [person]: user }), id, version: row.version };
    const saved = await editWithin(tx, edit, context, 'move');
    const after = await tasks();

    const isWaiting = saved.status === statuses.unassigned.code && saved.applicator;
    const warnings = [
      ...saved.warnings,
      ...(await clashWarnings(reach, before, after)),
      ...(isWaiting ? [`The order stays UNASSIGNED until "planner orders release ${row.number}".`] : []),
    ];
    return { ...(after.find((item) => item.type === type) as SchedulerItem), warnings, changes: saved.changes };
  });
}

/** Of each task that has changed its time or its person. */
async function clashWarnings(reach: Reach, before: SchedulerItem[], after: SchedulerItem[]): Promise<string[]> {
  const booking = ({ id, start, end, userId }: SchedulerItem): string => [id, start, end, userId].join();
  const warnings: string[] = [];
  for (const task of after.filter((item) => !before.map(booking).includes(booking(item)))) {
    const others = await withNeighbours(reach, [task], daysTaken(task));
    warnings.push(...clashesOf(task, others).map(({ kind, tasks }) => clashText(kind, task, tasks)));
  }
  return warnings;
}
