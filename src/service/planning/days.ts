import { sql } from 'kysely';
import type { PlannedDay } from '../../api/routes/planning.ts';
import { daysOf, type Period } from '../../domain/planning/period.ts';
import { type TaskType, taskKinds } from '../../domain/planning/tasks.ts';
import { allOf, type Condition } from '../db/conditions.ts';
import { ordersIn } from '../db/scoped.ts';
import type { Reach } from './items.ts';

/** How many tasks start on each day. They are counted in an index, so there is no limit. */
export async function readDays(
  { db, scope }: Reach,
  where: (type: TaskType) => Condition,
  period: Period,
): Promise<PlannedDay[]> {
  const count = (type: TaskType) =>
    ordersIn(db, scope)
      .select(sql`count(*)`.as('count'))
      .where(allOf(where(type), sql<boolean>`${sql.ref(`orders.${taskKinds[type].key}Day`)} = days.column1`));
  const { rows } = await sql<PlannedDay>`
    select column1 as day, ${count('APPLICATION')} as applications, ${count('VALIDATION')} as validations
    from (values ${sql.join(daysOf(period).map((day) => sql`(${day})`))}) as days order by day`.execute(db);
  return rows;
}
