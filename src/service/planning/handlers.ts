import { type SqlBool, sql } from 'kysely';
import { statuses } from '../../domain/orders/status.ts';
import { type Period, periodOf, todayOf } from '../../domain/planning/period.ts';
import type { TaskType } from '../../domain/planning/tasks.ts';
import { allOf, type Condition } from '../db/conditions.ts';
import type { Handlers, InputOfRoute, ReadContext } from '../handlers.ts';
import { readConflicts } from './conflicts.ts';
import { readDays } from './days.ts';
import { isSelected, readItems, refuseCrowded } from './items.ts';
import { askedPeriod, selectionOf } from './selection.ts';
import { applicatorsOf, providersOf } from './staff.ts';

interface Shown {
  isShown(type: TaskType): Condition;
  period: Period;
  isOfPeople: boolean;
}

async function shownTasks(filter: InputOfRoute<'planning', 'items'>, context: ReadContext): Promise<Shown> {
  const selection = await selectionOf(filter, context);
  const isLive = !filter.cancelled && sql<SqlBool>`"orders"."status" <> ${statuses.cancelled.code}`;
  return {
    isShown: (type) => allOf(isSelected(type, selection), isLive),
    period: askedPeriod(filter) ?? periodOf('month', todayOf(await providersOf(selection, context), context.now)),
    isOfPeople: selection.userIds.length > 0,
  };
}

export const handlers: Handlers<'planning'> = {
  providers: async (filter, context) => providersOf(await selectionOf(filter, context), context),

  users: async (filter, context) => applicatorsOf(await selectionOf(filter, context), context),

  async items(filter, context) {
    const { isShown, period, isOfPeople } = await shownTasks(filter, context);
    if (!isOfPeople) await refuseCrowded(context, isShown('APPLICATION'), period);
    return readItems(context, isShown, period);
  },

  async days(filter, context) {
    const { isShown, period } = await shownTasks(filter, context);
    return readDays(context, isShown, period);
  },

  move: async (move, context) => (await import('./move.ts')).moveTask(move, context),

  conflicts: async (filter, context) => readConflicts(context, await selectionOf(filter, context), askedPeriod(filter)),

  async pickList(filter, context) {
    const { readPickList } = await import('./pick-list.ts');
    return readPickList(context, await selectionOf(filter, context), askedPeriod(filter) as Period);
  },
};
