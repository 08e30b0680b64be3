import { type RawBuilder, type SqlBool, sql } from 'kysely';
import { allOf } from '../../db/conditions.ts';
import type { Reader } from '../../db/database.ts';
import type { DayFilter } from '../filter-days.ts';
import { limits } from './limits.ts';
import { type IndexedSort, indexedSorts, type Range } from './ways.ts';

export interface Edges {
  /** For each sort, the stretch of it in which all the orders of the days lie. */
  within: Partial<Record<IndexedSort, Range>>;
  hasFewOrders: boolean;
}

/**
 * Orders are numbered and completed roughly in the order of their dates, so those of some days lie together in each
 * sort. This finds where, with two steps into an index for each day. It is `undefined` for days without orders.
 */
export async function edgesOf(
  { column, from, to }: DayFilter,
  sorts: IndexedSort[],
  db: Reader,
): Promise<Edges | undefined> {
  const day = sql.ref(`orders.${column}`);
  const untilEnd = allOf(to && sql<SqlBool>`${day} <= ${to}`);
  const inDays = sql`${day} >= ${from ?? ''} and ${untilEnd}`;
  const first = (value: RawBuilder<unknown>, where: RawBuilder<unknown>, dir = 'asc'): RawBuilder<unknown> =>
    sql`(select ${value} from orders where ${where} order by ${value} ${sql.raw(dir)} limit 1)`;
  const ofDay = sql`${day} = days.day`;
  const edges = sorts.map((sort) => {
    const { key } = indexedSorts[sort];
    return sql`min(${first(key, ofDay)}) as ${sql.id(`${sort}From`)},
      max(${first(key, ofDay, 'desc')}) as ${sql.id(`${sort}To`)}`;
  });
  const { rows } = await sql<Record<string, string | number | null>>`
    with recursive days (day) as (
      select ${first(day, inDays)}
      union all select ${first(day, sql`${day} > days.day and ${untilEnd}`)} from days where days.day is not null)
    select count(*) as count, ${sql.join(edges)},
      (select 1 from orders where ${inDays} order by ${day} limit 1 offset ${sql.lit(limits.ordersOfFewDays)}) as more
    from days where days.day is not null`.execute(db);
  const [found] = rows;
  if (!found?.count) return undefined;
  const between = (sort: IndexedSort): Range => ({
    low: sql`${indexedSorts[sort].key} >= ${found[`${sort}From`]}`,
    high: sql`${indexedSorts[sort].key} <= ${found[`${sort}To`]}`,
  });
  return { within: Object.fromEntries(sorts.map((sort) => [sort, between(sort)])), hasFewOrders: !found.more };
}
