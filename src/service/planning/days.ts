import { sql } from 'kysely';
import type { PlannedDay } from '../../api/routes/planning.ts';
import { daysOf, type Period } from '../../domain/planning/period.ts';
import { type TaskType, taskKinds } from '../../domain/planning/tasks.ts';
import { allOf, type Condition } from '../db/conditions.ts';
import { ordersIn } from '../db/scoped.ts';
import type { Reach } from './items.ts';
import { startsIn } from './times.ts';

/** How many tasks start on each day. They are counted in an index, so there is no limit. */
export async function readDays(
  { db, scope }: Reach,
  where: (type: TaskType) => Condition,
  period: Period,
): Promise<PlannedDay[]> {
  async function countsOf(type: TaskType): Promise<Map<string, number>> {
    const day = sql.ref<string>(`orders.${taskKinds[type].key}Day`);
    const rows = await ordersIn(db, scope)
      .select([day.as('day'), sql<number>`count(*)`.as('count')])
      .where(allOf(where(type), startsIn(type, period)))
      .groupBy(day)
      .execute();
    return new Map(rows.map((row) => [row.day, row.count]));
  }
  const [applications, validations] = await Promise.all([countsOf('APPLICATION'), countsOf('VALIDATION')]);
  return daysOf(period).map((day) => ({
    day,
    applications: applications.get(day) ?? 0,
    validations: validations.get(day) ?? 0,
  }));
}
