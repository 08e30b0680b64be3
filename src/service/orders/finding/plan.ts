import { sql } from 'kysely';
import { allOf, type Condition, countRows, isAmong } from '../../db/conditions.ts';
import type { Reader } from '../../db/database.ts';
import { queried, type RowSource, type Slice } from '../../db/paging.ts';
import { orderReach, ordersIn } from '../../db/scoped.ts';
import type { ReadContext } from '../../handlers.ts';
import { idsOf } from '../../references.ts';
import { type Criteria, conditionOf } from '../filter.ts';
import type { CommonName } from '../filter-names.ts';
import { edgesOf } from './edges.ts';
import { limits } from './limits.ts';
import { count, read } from './read.ts';
import { countOnShelves, type Survey, surveyOf, walk } from './shelves.ts';
import {
  byDate,
  type IndexedSort,
  indexedSorts,
  noKey,
  type Through,
  throughCustomers,
  throughDays,
  throughGroups,
  throughRooms,
  throughWholeShelves,
  type Wanted,
} from './ways.ts';

type Source = RowSource<string, { id: number }>;

const nothing: Source = { rows: async () => [], count: async () => 0 };
const isIndexed = (field: string): field is IndexedSort => field in indexedSorts;

/** What is wanted of the orders in one sort, and past a cursor. */
type Wanting = (sort: IndexedSort, slice?: Slice) => Wanted;

/**
 * Chooses how to find the orders. Every way gives the same ones. Left to itself, neither database knows which
 * filters exclude each other or where in a sort their orders begin, and then reads most of the list.
 */
export async function sourceFor(criteria: Criteria, isByNumber: boolean, context: ReadContext): Promise<Source> {
  const { db, scope, dialect } = context;
  const { keys, room, name, days } = criteria;
  if (keys.length > 0 || scope.kind === 'assignee') return among(conditionOf(criteria), context);

  const edges = days && (await edgesOf(days, isByNumber ? [byDate, 'number'] : [byDate], db));
  if (days && !edges) return nothing;
  const wanting =
    (named?: Condition): Wanting =>
    (sort, slice) => {
      const isStart = slice?.beyond && slice.field === sort;
      const rest = [days?.condition, !isStart && slice?.beyond, named].filter(Boolean);
      return {
        dialect,
        sort,
        group: allOf(criteria.group, orderReach(scope)),
        range: { ...edges?.within[sort], ...(isStart && { [slice.dir === 'asc' ? 'low' : 'high']: slice.beyond }) },
        rest: rest.length > 0 && allOf(...rest),
      };
    };

  if (room)
    return whole(wanting(name?.condition), (wanted, reading) => throughRooms(room, wanted, reading), db, byDate);
  if (days && edges?.hasFewOrders)
    return whole(wanting(name?.condition), (wanted, { key }) => throughDays(days, wanted, key), db);
  if (name) return byName(wanting(), wanting(name.condition), name, context);
  const grouped = byGroups(wanting(), db);
  if (days || !criteria.isOfShelves || scope.kind === 'countries') return grouped;
  const providers = criteria.providerCount || (scope.kind === 'providers' ? scope.providerIds.length : undefined);
  const shelved = whole(wanting(), throughWholeShelves(criteria.season, providers !== undefined), db);
  if (providers === undefined) return shelved;
  return { rows: isByNumber || providers > limits.fewProviders ? grouped.rows : shelved.rows, count: shelved.count };
}

/** For a condition that an index leads to few orders. */
function among(condition: Condition, { db, scope }: ReadContext): Source {
  const matching = ordersIn(db, scope).where(condition);
  return {
    rows: queried(matching, (orders) => orders.select('orders.id')).rows,
    count: (most) => countRows(db, matching.select(noKey.as('none')), most),
  };
}

/** Takes one way to its end, in the index of the sort or in the `only` one that it has. */
function whole(wanting: Wanting, way: Through, db: Reader, only?: IndexedSort): Source {
  return {
    rows(slice) {
      const wanted = wanting(only ?? (isIndexed(slice.field) ? slice.field : byDate), slice);
      const reading = { key: slice.key, slice: slice.field === wanted.sort ? slice : undefined };
      return read(way(wanted, reading), wanted, slice, db);
    },
    count(most) {
      const wanted = wanting(byDate);
      return count(way(wanted, { key: noKey }), wanted, most, db);
    },
  };
}

function byGroups(wanting: Wanting, db: Reader): Source {
  const merged = whole(wanting, throughGroups, db);
  /** Set when the page has shown that much of these shelves passes. */
  let dense: Survey | undefined;
  return {
    async rows(slice) {
      if (!isIndexed(slice.field)) return merged.rows(slice);
      const wanted = wanting(slice.field, slice);
      const survey = await surveyOf(wanted, slice, limits.stepsPerOrder, db);
      const { shelves, groups, depth } = survey;
      if (groups === 0) return [];
      const mostSteps = groups * limits.stepsPerGroup;
      const near = depth * shelves.length <= mostSteps && (await walk(wanted, slice, survey, mostSteps, db));
      if (groups >= limits.manyGroups || (near && near.depth === depth && !wanted.rest)) dense = survey;
      return near ? near.rows : merged.rows(slice);
    },
    count: async (most) =>
      (most && dense ? await countOnShelves(wanting(byDate), dense, most, db) : undefined) ?? merged.count(most),
  };
}

/** A name is no part of a group. Its orders are collected while they are few, and walked to when they are many. */
async function byName(anyName: Wanting, named: Wanting, name: CommonName, context: ReadContext): Promise<Source> {
  const { db } = context;
  const { manyGroups, lookUps, collected } = limits;
  const passing = sql`(select 1 from "orderGroups" as orders where ${anyName(byDate).group})`;
  const areFew =
    (await countRows(db, passing, manyGroups)) < manyGroups &&
    (await whole(anyName, throughGroups, db).count(lookUps)) < lookUps;
  const wanting = areFew ? named : anyName;
  const way: Through = areFew ? throughGroups : (wanted, { key }) => throughCustomers(name, wanted, key);
  const every = whole(wanting, way, db);

  const first = sql<{ id: number }>`
    select id from ${way(wanting(byDate), { key: noKey })} as found limit ${sql.lit(collected + 1)}`;
  const ids = idsOf((await first.execute(db)).rows);
  if (ids.length === 0) return nothing;
  if (ids.length <= collected) return { ...among(isAmong('orders.id', ids), context), count: async () => ids.length };
  return {
    async rows(slice) {
      if (!isIndexed(slice.field)) return every.rows(slice);
      const wanted = named(slice.field, slice);
      const survey = await surveyOf(wanted, slice, limits.stepsPerNamedOrder, db);
      return (await walk(wanted, slice, survey, limits.stepsToName, db))?.rows ?? every.rows(slice);
    },
    count: async (most) => (most && most <= ids.length ? most : every.count(most)),
  };
}
