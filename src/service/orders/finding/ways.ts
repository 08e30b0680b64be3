import { type RawBuilder, sql } from 'kysely';
import { largestInteger } from '../../../domain/field-kinds.ts';
import { allOf, type Condition, type MaybeCondition } from '../../db/conditions.ts';
import type { Dialect } from '../../db/database.ts';
import { blanks, groupColumns } from '../../db/migrations/001/order-groups.ts';
import type { Slice } from '../../db/paging.ts';
import { appointment } from '../filter-days.ts';
import type { CommonName } from '../filter-names.ts';

/** The sorts that have two indexes: one of all orders, and one of each group's. */
export const indexedSorts = {
  applicationScheduledDate: { key: appointment, whole: 'date', grouped: 'groupByDate' },
  number: { key: sql.ref('orders.number'), whole: 'number', grouped: 'groupByNumber' },
};
export type IndexedSort = keyof typeof indexedSorts;

/** A query in brackets of the orders that pass, each as an `id` and a `sortValue`. */
export type Way = RawBuilder<unknown>;

export interface Wanted {
  dialect: Dialect;
  /** It includes the caller's reach. */
  group: Condition;
  /** On the sort's key alone: the stretch of the list that is worth reading. */
  range: Condition;
  days: MaybeCondition;
  /** What is slow to check, and so comes last. */
  names: MaybeCondition;
}

const columns = sql.raw(groupColumns.map((name) => `orders."${name}"`).join(', '));
const comparable = (row: string, name: string): string =>
  name in blanks ? `coalesce(${row}."${name}", ${blanks[name]})` : `${row}."${name}"`;
const inGroup: Condition = sql.raw(
  groupColumns.map((name) => `${comparable('orders', name)} = ${comparable('lead', name)}`).join(' and '),
);

const ordersBy = (index: string, dialect: Dialect): RawBuilder<unknown> =>
  sql.raw(dialect === 'sqlite' ? `orders indexed by "orders_${index}"` : 'orders');
const inOrder = ({ key, dir }: Pick<Slice, 'key' | 'dir'>, limit: number): RawBuilder<unknown> =>
  sql`order by ${key} ${sql.raw(dir)}, orders.id ${sql.raw(dir)} limit ${sql.lit(limit)}`;

export const groupsOf = ({ group }: Pick<Wanted, 'group'>): RawBuilder<unknown> =>
  sql`(select distinct ${columns} from "orderGroups" as orders where ${group})`;

/** Reads the list in its order, up to `steps` orders far. Quick when many of the first ones pass. */
export function walking(wanted: Wanted, sort: IndexedSort, slice: Slice, steps: number): Way {
  const { dialect, group, range, days, names } = wanted;
  return sql`(select id, "sortValue" from (
      select id, ${slice.key} as "sortValue", "soldToId", "shipToId", "roomId", "applicationDay", "completedDay", ${columns}
      from ${ordersBy(indexedSorts[sort].whole, dialect)} where ${range} ${inOrder(slice, steps)}
    ) as orders where ${allOf(group, days, names)})`;
}

/**
 * Reads the groups that pass, and no other order. Given a slice, it reads only the start of each, so that its cost
 * follows the number of groups and not that of their orders.
 */
export function throughGroups(wanted: Wanted, sort: IndexedSort, key: RawBuilder<unknown>, slice?: Slice): Way {
  const { dialect, range, days, names } = wanted;
  // Even unsliced it is ordered, or PostgreSQL may take the other index, where the range is no help.
  const first = slice
    ? inOrder(slice, slice.offset + slice.limit)
    : inOrder({ key: indexedSorts[sort].key, dir: 'asc' }, largestInteger);
  const where = allOf(inGroup, range, days, names);
  return sql`(${ordersOfEach(groupsOf(wanted), { dialect, index: indexedSorts[sort].grouped, key, where, first })})`;
}

/** Reads the customers or rooms that have a name, and the orders of each. `wanted.names` holds any other name. */
export function throughName(wanted: Wanted, { bearers, links }: CommonName, key: RawBuilder<unknown>): Way {
  const { dialect, group, range, days, names } = wanted;
  const parts = links.map(({ column, once }) => {
    const where = allOf(sql<boolean>`${sql.ref(`orders.${column}`)} = lead.id`, group, range, days, once, names);
    return ordersOfEach(sql`(${bearers})`, { dialect, index: column, key, where });
  });
  return sql`(${sql.join(parts, sql` union all `)})`;
}

interface Step {
  dialect: Dialect;
  index: string;
  key: RawBuilder<unknown>;
  where: Condition;
  first?: RawBuilder<unknown>;
}

/** One step into an index for each `lead`, spelled so that neither database turns the join round. */
function ordersOfEach(leads: RawBuilder<unknown>, { dialect, index, key, where, first }: Step): RawBuilder<unknown> {
  const found = sql`orders.id, ${key} as "sortValue"`;
  // Under `order by` and `limit`, SQLite by itself leaves each lead once its orders can no longer make the page.
  return dialect === 'sqlite'
    ? sql`select ${found} from ${leads} as lead cross join ${ordersBy(index, dialect)} where ${where}`
    : sql`select found.* from ${leads} as lead
        cross join lateral (select ${found} from orders where ${where} ${first ?? sql`offset 0`}) as found`;
}
