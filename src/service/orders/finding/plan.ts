import { type SqlBool, sql } from 'kysely';
import { allOf, type Condition, countRows, isAmong, type MaybeCondition } from '../../db/conditions.ts';
import type { Reader } from '../../db/database.ts';
import { type Position, queried, type RowSource, type Slice } from '../../db/paging.ts';
import { orderReach, ordersIn } from '../../db/scoped.ts';
import type { ReadContext } from '../../handlers.ts';
import { idsOf } from '../../references.ts';
import { type Criteria, conditionOf } from '../filter.ts';
import type { CommonName } from '../filter-names.ts';
import { edgesOf } from './edges.ts';
import { limits } from './limits.ts';
import {
  groupsOf,
  type IndexedSort,
  indexedSorts,
  throughGroups,
  throughName,
  type Wanted,
  type Way,
  walking,
} from './ways.ts';

type Found = { id: number } & Position;
type Source = RowSource<string, { id: number }>;

const byDate = 'applicationScheduledDate';
const noKey = sql`0`;
const nothing: Source = { rows: async () => [], count: async () => 0 };
const isIndexed = (field: string): field is IndexedSort => field in indexedSorts;

/** What is wanted of the orders in one sort, and past a cursor. */
type Wanting = (sort: IndexedSort, beyond?: MaybeCondition) => Wanted;

/**
 * Chooses how to find the orders. Every way gives the same ones. Left to itself, neither database knows which
 * filters exclude each other or where in a sort their orders begin, and then reads most of the list.
 */
export async function sourceFor(criteria: Criteria, isByNumber: boolean, context: ReadContext): Promise<Source> {
  const { db, scope, dialect } = context;
  const { keys, names, days } = criteria;
  if (keys.length > 0 || scope.kind === 'assignee') return among(conditionOf(criteria), context);

  const edges = days && (await edgesOf(days, isByNumber ? [byDate, 'number'] : [byDate], db));
  if (days && !edges) return nothing;
  if (edges?.hasFewOrders) return among(allOf(edges.within[byDate], conditionOf(criteria)), context);

  const wanting: Wanting = (sort, beyond) => ({
    dialect,
    group: allOf(criteria.group, orderReach(scope)),
    // SQLite starts from the first bound that it is given, so the tightest come first.
    range: allOf(beyond, edges?.within[sort]),
    days: days?.condition,
    names: undefined,
  });
  const [name, ...others] = names;
  return name ? byName(wanting, name, others, context) : byGroups(wanting, db);
}

/** For a condition that an index leads to few orders. */
function among(condition: Condition, { db, scope }: ReadContext): Source {
  const matching = ordersIn(db, scope).where(condition);
  return {
    rows: queried(matching, (orders) => orders.select('orders.id')).rows,
    count: (most) => countRows(db, matching.select(noKey.as('none')), most),
  };
}

function byGroups(wanting: Wanting, db: Reader): Source {
  return {
    async rows(slice) {
      const { field, key, beyond } = slice;
      if (!isIndexed(field)) return read(throughGroups(wanting(byDate, beyond), byDate, key), slice, db);
      const wanted = wanting(field, beyond);
      const groups = await countRows(db, groupsOf(wanted), limits.fewGroups + 1);
      if (groups === 0) return [];
      const near = groups > limits.fewGroups && (await shortWalk(wanted, field, slice, db));
      return near || read(throughGroups(wanted, field, key, slice), slice, db);
    },
    count: (most) => countRows(db, throughGroups(wanting(byDate), byDate, noKey), most),
  };
}

/** A name is no part of a group. Its orders are collected while they are few, and walked to when they are many. */
async function byName(wanting: Wanting, name: CommonName, others: CommonName[], context: ReadContext): Promise<Source> {
  const { db } = context;
  const otherNames = allOf(...others.map(({ condition }) => condition));
  const names = allOf(name.condition, otherNames);
  const inGroups = await countRows(db, throughGroups(wanting(byDate), byDate, noKey), limits.lookUps);
  if (inGroups === 0) return nothing;
  const every = (key: Slice['key'], beyond?: MaybeCondition): Way =>
    inGroups < limits.lookUps
      ? throughGroups({ ...wanting(byDate, beyond), names }, byDate, key)
      : throughName({ ...wanting(byDate, beyond), names: otherNames }, name, key);

  const first = sql<{ id: number }>`select id from ${every(noKey)} as found limit ${sql.lit(limits.collected + 1)}`;
  const ids = idsOf((await first.execute(db)).rows);
  if (ids.length <= limits.collected)
    return { ...among(isAmong('orders.id', ids), context), count: async () => ids.length };
  return {
    async rows(slice) {
      const { field, key, dir, beyond } = slice;
      if (!isIndexed(field)) return read(every(key, beyond), slice, db);
      const wanted = wanting(field, beyond);
      const near = await shortWalk({ ...wanted, names }, field, slice, db);
      if (near) return near;
      const one = { ...slice, offset: 0, limit: 1 };
      const [start] = await read(throughGroups(wanted, field, key, one), one, db);
      if (!start) return [];
      const fromStart = sql<SqlBool>`${key} ${sql.raw(dir === 'asc' ? '>=' : '<=')} ${start.sortValue}`;
      const further = await shortWalk({ ...wanting(field, allOf(fromStart, beyond)), names }, field, slice, db);
      return further ?? read(every(key, beyond), slice, db);
    },
    count: async (most) => (most && most <= ids.length ? most : countRows(db, every(noKey), most)),
  };
}

/** The slice, if the first orders of the sort fill it. */
async function shortWalk(wanted: Wanted, sort: IndexedSort, slice: Slice, db: Reader): Promise<Found[] | undefined> {
  const rows = await read(walking(wanted, sort, slice, limits.stepsPerOrder * (slice.offset + slice.limit)), slice, db);
  return rows.length === slice.limit ? rows : undefined;
}

async function read(way: Way, { dir, offset, limit }: Slice, db: Reader): Promise<Found[]> {
  const direction = sql.raw(dir);
  const { rows } = await sql<Found>`select id, id as "sortId", "sortValue" from ${way} as found
    order by "sortValue" ${direction}, id ${direction} limit ${sql.lit(limit)} offset ${sql.lit(offset)}`.execute(db);
  return rows;
}
