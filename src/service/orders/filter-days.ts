import { type SqlBool, sql } from 'kysely';
import type { OrderFilter } from '../../api/order-filters.ts';
import { daysAfter } from '../../domain/days.ts';
import type { FieldError } from '../../domain/errors.ts';
import { type Days, daysOfPreset, type Period } from '../../domain/orders/periods.ts';
import { allOf, type Condition, isAmong, type MaybeCondition, someOf } from '../db/conditions.ts';
import { orderReach } from '../db/scoped.ts';
import type { ReadContext } from '../handlers.ts';

/** What the list is sorted by, and what its indexes hold. */
export const appointment = sql`coalesce("orders"."applicationAt", '')`;

export function dayErrors({
  applicationScheduledFrom: from,
  applicationScheduledTo: to,
  period,
}: OrderFilter): FieldError[] {
  if (period && (from || to))
    return [{ field: 'period', message: 'Give a period, or a first and last day, not both.' }];
  if (!from || !to || from <= to) return [];
  return [
    { field: 'applicationScheduledFrom', message: `${from} is after the last day, ${to}.` },
    { field: 'applicationScheduledTo', message: `${to} is before the first day, ${from}.` },
  ];
}

export interface DayFilter {
  column: 'applicationDay' | 'completedDay';
  /** No order that passes, in whatever zone, has a day outside these. */
  from: string | null | undefined;
  to: string | null | undefined;
  bounds: Condition;
  condition: Condition;
}

export async function dayFilter(
  { applicationScheduledFrom: from, applicationScheduledTo: to, period, dateField }: OrderFilter,
  group: Condition,
  context: ReadContext,
): Promise<DayFilter | undefined> {
  const column = dateField === 'completed' ? 'completedDay' : 'applicationDay';
  if (!period) {
    const bounds = within({ from, to }, column);
    return from || to ? { column, from, to, bounds, condition: bounds } : undefined;
  }

  const parts = await zonesByDays(period, group, context);
  const days = { from: parts[0]?.from, to: parts.at(-1)?.to };
  const inOwnZone = someOf(...parts.map((part) => allOf(isAmong('orders.timezone', part.zones), within(part, column))));
  const bounds = within(days, column);
  return { column, ...days, bounds, condition: allOf(bounds, parts.length !== 1 && inOwnZone) };
}

function within({ from, to }: Pick<DayFilter, 'from' | 'to'>, column: DayFilter['column']): Condition {
  const day = sql.ref(`orders.${column}`);
  return allOf(from && sql<SqlBool>`${day} >= ${from}`, to && sql<SqlBool>`${day} <= ${to}`);
}

/** No clock is a day off UTC, so this changes no result. It lets an index by date start near the right place. */
export function nearDays({ column, from, to }: DayFilter): MaybeCondition {
  const midnight = (text: string, later: number): string => daysAfter(new Date(text), later).toISOString();
  return (
    column === 'applicationDay' &&
    allOf(
      from && sql<SqlBool>`${appointment} > ${midnight(from, -1)}`,
      to && sql<SqlBool>`${appointment} < ${midnight(to, 2)}`,
    )
  );
}

/** What a period means right now in each zone that the orders may be in, earliest first. */
async function zonesByDays(
  period: Period,
  group: Condition,
  { db, scope, now }: ReadContext,
): Promise<(Days & { zones: string[] })[]> {
  const { todayIn } = await import('../../domain/orders/appointment.ts');
  const reached = allOf(group, scope.kind !== 'assignee' && orderReach(scope));
  const zones = sql<{ timezone: string }>`select distinct timezone from "orderGroups" as orders where ${reached}`;
  const parts = new Map<string, Days & { zones: string[] }>();
  for (const { timezone } of (await zones.execute(db)).rows) {
    const days = daysOfPreset(period, todayIn(timezone, now));
    parts.set(days.from, { ...days, zones: [...(parts.get(days.from)?.zones ?? []), timezone] });
  }
  return [...parts.values()].sort((a, b) => (a.from < b.from ? -1 : 1));
}
