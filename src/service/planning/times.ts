import { type SqlBool, sql } from 'kysely';
import { addDays, type Period, type Span } from '../../domain/planning/period.ts';
import { longestTaskDays, minutesOf, type TaskType, taskKinds } from '../../domain/planning/tasks.ts';
import { allOf, type Condition, someOf } from '../db/conditions.ts';

export function startsIn(type: TaskType, { from, to }: Period): Condition {
  return sql`${sql.ref(`orders.${taskKinds[type].key}Day`)} between ${from} and ${to}`;
}

const hasOwnLength = (type: TaskType): Condition => sql`"orders"."details" like ${`%"${taskKinds[type].key}Minutes"%`}`;

/** So near midnight on its own clock that a task of the usual length may pass it, even if the clocks jump by two hours. */
function startsLate(type: TaskType): Condition {
  const [at, offset] = ['At', 'Offset'].map((part) => sql.ref(`orders.${taskKinds[type].key}${part}`));
  const minute = sql`60 * cast(substr(${at}, 12, 2) as integer) + cast(substr(${at}, 15, 2) as integer) + ${offset}`;
  return sql`(${minute} + 1440) % 1440 >= ${sql.lit(1440 - 120 - minutesOf(type, {}))}`;
}

/** A task may reach into the period from the evening before or, if it has a length of its own, from days before. */
export function mayTouch(type: TaskType, { from, to }: Period): Condition {
  return allOf(
    // A change of the clocks can add a day.
    startsIn(type, { from: addDays(from, -longestTaskDays - 1), to }),
    someOf(
      startsIn(type, { from, to }),
      allOf(startsIn(type, { from: addDays(from, -1), to }), startsLate(type)),
      hasOwnLength(type),
    ),
  );
}

/** Leaves out the tasks that end before the first of these starts, or start after the last one ends. */
export function mayOverlap(type: TaskType, items: Span[]): Condition {
  const first = items.reduce((time, { start }) => Math.min(time, Date.parse(start)), Infinity);
  const last = items.reduce((time, { end }) => Math.max(time, Date.parse(end)), -Infinity);
  const at = sql.ref(`orders.${taskKinds[type].key}At`);
  const earliest = new Date(first - minutesOf(type, {}) * 60_000);
  return allOf(
    sql<SqlBool>`${at} < ${new Date(last).toISOString()}`,
    someOf(sql<SqlBool>`${at} > ${earliest.toISOString()}`, hasOwnLength(type)),
  );
}
