import { type SqlBool, sql } from 'kysely';
import { statuses } from '../../domain/orders/status.ts';
import { type Period, periodOf, todayOf } from '../../domain/planning/period.ts';
import type { TaskType } from '../../domain/planning/tasks.ts';
import { allOf, type Condition } from '../db/conditions.ts';
import type { Handlers } from '../handlers.ts';
import { readConflicts } from './conflicts.ts';
import { isSelected, readItems, refuseCrowded } from './items.ts';
import { askedPeriod, selectionOf } from './selection.ts';
import { applicatorsOf, providersOf } from './staff.ts';

export const handlers: Handlers<'planning'> = {
  providers: async (filter, context) => providersOf(await selectionOf(filter, context), context),

  users: async (filter, context) => applicatorsOf(await selectionOf(filter, context), context),

  async items(filter, context) {
    const selection = await selectionOf(filter, context);
    const period =
      askedPeriod(filter) ?? periodOf('month', todayOf(await providersOf(selection, context), context.now));
    const isLive = !filter.cancelled && sql<SqlBool>`"orders"."status" <> ${statuses.cancelled.code}`;
    const isShown = (type: TaskType): Condition => allOf(isSelected(type, selection), isLive);
    if (selection.userIds.length === 0) await refuseCrowded(context, isShown('APPLICATION'), period);
    return readItems(context, isShown, period);
  },

  move: async (move, context) => (await import('./move.ts')).moveTask(move, context),

  conflicts: async (filter, context) => readConflicts(context, await selectionOf(filter, context), askedPeriod(filter)),

  async pickList(filter, context) {
    const { readPickList } = await import('./pick-list.ts');
    return readPickList(context, await selectionOf(filter, context), askedPeriod(filter) as Period);
  },
};
