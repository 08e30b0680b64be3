import { type SqlBool, sql } from 'kysely';
import type { OrderFilter } from '../../api/order-filters.ts';
import { wholeCompany } from '../../domain/access/scope.ts';
import { daysAfter } from '../../domain/days.ts';
import type { FieldError } from '../../domain/errors.ts';
import { type Days, daysOfPreset, type Period } from '../../domain/orders/periods.ts';
import { allOf, type Condition, isAmong, someOf } from '../db/conditions.ts';
import type { OrdersIn, Query } from '../db/scoped.ts';
import type { PublicContext } from '../handlers.ts';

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

export async function dayCondition(filter: OrderFilter, context: PublicContext, among: OrdersIn): Promise<Condition> {
  const { applicationScheduledFrom: from, applicationScheduledTo: to, period, dateField } = filter;
  if (!period) return within({ from, to }, dateField);

  const groups = await zonesByDays(period, context, among);
  const [first, last] = [groups[0], groups.at(-1)];
  if (!first || !last) return someOf();
  return allOf(
    within({ from: first.from, to: last.to }, dateField),
    first !== last &&
      someOf(...groups.map((days) => allOf(isAmong('orders.timezone', days.zones), within(days, dateField)))),
  );
}

function within(
  { from, to }: { from?: string | null; to?: string | null },
  field: OrderFilter['dateField'],
): Condition {
  const day = sql.ref(field === 'completed' ? 'orders.completedDay' : 'orders.applicationDay');
  const midnight = (text: string, later: number): string => daysAfter(new Date(text), later).toISOString();
  return allOf(
    from && sql<SqlBool>`${day} >= ${from}`,
    to && sql<SqlBool>`${day} <= ${to}`,
    // No clock is a day off UTC, so these change no result. They let the index of the sort start at the right place.
    field !== 'completed' && from && sql<SqlBool>`${appointment} > ${midnight(from, -1)}`,
    field !== 'completed' && to && sql<SqlBool>`${appointment} < ${midnight(to, 2)}`,
  );
}

/** What a period means right now in each zone that has orders, earliest first. */
async function zonesByDays(
  period: Period,
  { db, now }: PublicContext,
  among: OrdersIn,
): Promise<(Days & { zones: string[] })[]> {
  const { todayIn } = await import('../../domain/orders/appointment.ts');
  const groups = new Map<string, Days & { zones: string[] }>();
  const orders = among(db, wholeCompany);
  for (let zone = await zoneAfter(orders, ''); zone; zone = await zoneAfter(orders, zone)) {
    const days = daysOfPreset(period, todayIn(zone, now));
    groups.set(days.from, { ...days, zones: [...(groups.get(days.from)?.zones ?? []), zone] });
  }
  return [...groups.values()].sort((a, b) => (a.from < b.from ? -1 : 1));
}

/** One step through the index, where `distinct` would read every order. */
async function zoneAfter(orders: Query<'orders'>, zone: string): Promise<string | undefined> {
  const next = orders.select('timezone').where('timezone', '>', zone).orderBy('timezone').limit(1);
  return (await next.executeTakeFirst())?.timezone;
}
