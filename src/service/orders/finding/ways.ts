import { type RawBuilder, sql } from 'kysely';
import { largestInteger } from '../../../domain/field-kinds.ts';
import { regionCodes } from '../../../domain/master-data/regions.ts';
import { statusCodes } from '../../../domain/orders/status.ts';
import { allOf, type Condition, type MaybeCondition } from '../../db/conditions.ts';
import type { Dialect } from '../../db/database.ts';
import {
  blanks,
  groupColumns,
  providerShelfColumns,
  roomShelfColumns,
  shelfColumns,
} from '../../db/migrations/001/order-groups.ts';
import type { Slice } from '../../db/paging.ts';
import { appointment, type DayFilter } from '../filter-days.ts';
import type { CommonName } from '../filter-names.ts';

/** The sorts that have two indexes: one of each shelf's orders, and one of each group's. */
export const indexedSorts = {
  applicationScheduledDate: { key: appointment, shelved: 'date', grouped: 'groupByDate' },
  number: { key: sql.ref('orders.number'), shelved: 'number', grouped: 'groupByNumber' },
};
export type IndexedSort = keyof typeof indexedSorts;
export const byDate = 'applicationScheduledDate';

type Sql = RawBuilder<unknown>;

/** The `sortValue` of orders that are only counted. */
export const noKey = sql`0`;

/** A query in brackets of the orders that pass, each as an `id` and a `sortValue`. */
export type Way = Sql;

/** The stretch of a sort that is worth reading. Given two bounds on one side, SQLite may start from the looser. */
export interface Range {
  low?: MaybeCondition;
  high?: MaybeCondition;
}

export interface Wanted {
  dialect: Dialect;
  /** The index to read. */
  sort: IndexedSort;
  /** It includes the caller's reach. */
  group: Condition;
  range: Range;
  /** What is left to check of each order. */
  rest: MaybeCondition;
}

/** What a way gives as the `sortValue`. With a slice in the order of its index, it reads only the start of each lead. */
export interface Reading {
  key: Sql;
  slice?: Slice;
}

export type Through = (wanted: Wanted, reading: Reading) => Way;

const listOf = (columns: readonly string[]): Sql => sql.raw(columns.map((name) => `orders."${name}"`).join(', '));
const comparable = (row: string, name: string): string =>
  name in blanks ? `coalesce(${row}."${name}", ${blanks[name]})` : `${row}."${name}"`;
const asLead = (columns: readonly string[]): Condition =>
  sql.raw(columns.map((name) => `${comparable('orders', name)} = ${comparable('lead', name)}`).join(' and '));
const leadsOf = (columns: readonly string[], group: Condition): Sql =>
  sql`(select distinct ${listOf(columns)} from "orderGroups" as orders where ${group})`;

export const onShelf = asLead(shelfColumns);
const [inGroup, onRoomShelf] = [asLead(groupColumns), asLead(roomShelfColumns)];

export const ordersBy = (index: string, dialect: Dialect): Sql =>
  sql.raw(dialect === 'sqlite' ? `orders indexed by "orders_${index}"` : 'orders');

export const within = ({ range }: Wanted): Condition => allOf(range.low, range.high);

/** Hides a condition from the database, which would otherwise look for an index of its own for it. */
export const checked = (...conditions: MaybeCondition[]): Condition =>
  sql`case when ${allOf(...conditions)} then true else false end`;

/** Reads the groups that pass, and no other order. */
export function throughGroups(wanted: Wanted, reading: Reading): Way {
  const { sort, group, rest } = wanted;
  const where = allOf(inGroup, within(wanted), rest && checked(rest));
  return ordersOfEach(leadsOf(groupColumns, group), indexedSorts[sort].grouped, where, wanted, reading);
}

/** Reads every order of some shelves. Quick when many of them pass, or the range is short. */
export function throughShelves(shelves: Sql, wanted: Wanted, reading: Reading): Way {
  const { sort, group, rest } = wanted;
  return ordersOfEach(
    shelves,
    indexedSorts[sort].shelved,
    allOf(onShelf, within(wanted), checked(group, rest)),
    wanted,
    reading,
  );
}

const everyValue = (column: string, values: readonly number[]): Sql =>
  sql.raw(`(select column1 as ${column} from (values (${values.join('), (')})) as listed) as every_${column}`);

/**
 * For a filter that every order of its shelves passes, or with `ofProviders` every order that some providers have on
 * them. Within one season the shelves are so few that trying each is quicker than looking up which have orders.
 */
export function throughWholeShelves(season: string | undefined, ofProviders: boolean): Through {
  const columns = ofProviders ? providerShelfColumns : shelfColumns;
  const providers = sql.raw(ofProviders ? 'cross join (select id as "providerId" from providers) as providers' : '');
  const possible = sql`(select * from (select cast(${season} as text) as season) as asked ${providers}
    cross join ${everyValue('region', regionCodes)} cross join ${everyValue('status', statusCodes)})`;
  return (wanted, reading) => {
    const { sort, group, rest } = wanted;
    const leads = season ? sql`(select * from ${possible} as orders where ${group})` : leadsOf(columns, group);
    const where = allOf(asLead(columns), within(wanted), rest && checked(rest));
    return ordersOfEach(leads, ofProviders ? 'providerByDate' : indexedSorts[sort].shelved, where, wanted, reading);
  };
}

/** Reads the orders in rooms of one name, which are indexed by date. */
export function throughRooms(room: Condition, wanted: Wanted, reading: Reading): Way {
  const { group, rest } = wanted;
  const where = allOf(room, onRoomShelf, within(wanted), checked(group, rest));
  return ordersOfEach(leadsOf(roomShelfColumns, group), 'roomKey', where, wanted, reading);
}

/** Reads the customers that have a name, and the orders of each. */
export function throughCustomers({ bearers, links }: CommonName, wanted: Wanted, key: Sql): Way {
  const { dialect, group, rest } = wanted;
  const parts = links.map(({ column, once }) => {
    const where = allOf(
      sql<boolean>`${sql.ref(`orders.${column}`)} = lead.id`,
      checked(group, within(wanted), rest, once),
    );
    return joined(sql`(${bearers})`, { dialect, index: column, key, where, first: sql`offset 0` });
  });
  return sql`(${sql.join(parts, sql` union all `)})`;
}

/** Reads every order of some days. */
export function throughDays({ column, bounds }: DayFilter, wanted: Wanted, key: Sql): Way {
  const { dialect, group, rest } = wanted;
  const index = column === 'completedDay' ? 'completedByDate' : 'dayByDate';
  return sql`(select id, ${key} as "sortValue" from ${ordersBy(index, dialect)}
    where ${allOf(bounds, checked(group, within(wanted), rest))})`;
}

function ordersOfEach(leads: Sql, index: string, where: Condition, wanted: Wanted, { key, slice }: Reading): Way {
  const dir = sql.raw(slice?.dir ?? 'asc');
  // Even unsliced it is ordered, or PostgreSQL may take an index where the range is no help. A limit that it cannot see
  // makes it read in that order; else it sorts a lead that it takes to be small, however large that is.
  const first = sql`order by ${indexedSorts[wanted.sort].key} ${dir}, orders.id ${dir}
    limit (select ${sql.lit(slice ? slice.offset + slice.limit : largestInteger)})`;
  return sql`(${joined(leads, { dialect: wanted.dialect, index, key, where, first })})`;
}

interface Step {
  dialect: Dialect;
  index: string;
  key: Sql;
  where: Condition;
  first: Sql;
}

/** One step into an index for each `lead`, spelled so that neither database turns the join round. */
function joined(leads: Sql, { dialect, index, key, where, first }: Step): Sql {
  const found = sql`orders.id, ${key} as "sortValue"`;
  // Under `order by` and `limit`, SQLite by itself leaves each lead once its orders can no longer make the page.
  return dialect === 'sqlite'
    ? sql`select ${found} from ${leads} as lead cross join ${ordersBy(index, dialect)} where ${where}`
    : sql`select found.* from ${leads} as lead
        cross join lateral (select ${found} from orders where ${where} ${first}) as found`;
}
