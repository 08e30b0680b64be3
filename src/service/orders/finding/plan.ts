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
import { read, type Survey, surveyOf, walk } from './walk.ts';
import {
  byDate,
  countOnShelves,
  type IndexedSort,
  indexedSorts,
  type Reading,
  throughCustomers,
  throughDays,
  throughGroups,
  throughRooms,
  type Wanted,
  type Way,
} from './ways.ts';

type Source = RowSource<string, { id: number }>;

const noKey = sql`0`;
const nothing: Source = { rows: async () => [], count: async () => 0 };
const isIndexed = (field: string): field is IndexedSort => field in indexedSorts;
const firstDepth = ({ offset, limit }: Slice): number => limits.stepsPerOrder * (offset + limit);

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

  if (room) return whole(wanting(name?.condition), (wanted, reading) => throughRooms(room, wanted, reading), db);
  if (days && edges?.hasFewOrders)
    return whole(wanting(name?.condition), (wanted, { key }) => throughDays(days, wanted, key), db);
  return name ? byName(wanting(), wanting(name.condition), name, context) : byGroups(wanting(), db);
}

/** For a condition that an index leads to few orders. */
function among(condition: Condition, { db, scope }: ReadContext): Source {
  const matching = ordersIn(db, scope).where(condition);
  return {
    rows: queried(matching, (orders) => orders.select('orders.id')).rows,
    count: (most) => countRows(db, matching.select(noKey.as('none')), most),
  };
}

/** Takes one way whatever the sort. */
function whole(wanting: Wanting, way: (wanted: Wanted, reading: Reading) => Way, db: Reader): Source {
  return {
    rows(slice) {
      const { field, key } = slice;
      return read(way(wanting(byDate, slice), { key, slice: field === byDate ? slice : undefined }), slice, db);
    },
    count: (most) => countRows(db, way(wanting(byDate), { key: noKey }), most),
  };
}

function byGroups(wanting: Wanting, db: Reader): Source {
  const merged = whole(wanting, throughGroups, db);
  let survey: Survey | undefined;
  return {
    async rows(slice) {
      const { field, key, dir } = slice;
      if (!isIndexed(field)) return merged.rows(slice);
      const wanted = wanting(field, slice);
      survey = await surveyOf(wanted, dir, firstDepth(slice), db);
      if (survey.groups === 0) return [];
      const mostSteps = survey.groups * limits.stepsPerGroup;
      const near = survey.groups > limits.fewGroups && (await walk(wanted, slice, survey, mostSteps, db));
      return near || read(throughGroups(wanted, { key, slice }), slice, db);
    },
    count: (most) => counted(wanting(byDate), survey, most, db),
  };
}

async function counted(wanted: Wanted, survey: Survey | undefined, most: number | undefined, db: Reader) {
  if (most && survey && survey.groups > limits.fewGroups) {
    const steps = Math.min(limits.stepsPerOrder * most, limits.stepsPerGroup * survey.groups);
    const { rows } = await sql<{
      count: number | null;
    }>`${countOnShelves(survey.shelves, wanted, steps, most)}`.execute(db);
    if (typeof rows[0]?.count === 'number') return rows[0].count;
  }
  return countRows(db, throughGroups(wanted, { key: noKey }), most);
}

/** A name is no part of a group. Its orders are collected while they are few, and walked to when they are many. */
async function byName(anyName: Wanting, named: Wanting, name: CommonName, context: ReadContext): Promise<Source> {
  const { db } = context;
  const survey = await surveyOf(anyName(byDate), 'asc', 0, db);
  if (survey.horizon === null) return nothing;
  const isFew = (await counted(anyName(byDate), survey, limits.lookUps, db)) < limits.lookUps;
  const every = isFew
    ? whole(named, throughGroups, db)
    : whole(anyName, (wanted, { key }) => throughCustomers(name, wanted, key), db);
  const way = isFew ? throughGroups(named(byDate), { key: noKey }) : throughCustomers(name, anyName(byDate), noKey);

  const first = sql<{ id: number }>`select id from ${way} as found limit ${sql.lit(limits.collected + 1)}`;
  const ids = idsOf((await first.execute(db)).rows);
  if (ids.length <= limits.collected)
    return { ...among(isAmong('orders.id', ids), context), count: async () => ids.length };
  return {
    async rows(slice) {
      const { field, dir } = slice;
      if (!isIndexed(field)) return every.rows(slice);
      const wanted = named(field, slice);
      const start = await surveyOf(wanted, dir, 4 * firstDepth(slice), db);
      return (await walk(wanted, slice, start, 20 * limits.lookUps, db)) ?? every.rows(slice);
    },
    count: async (most) => (most && most <= ids.length ? most : every.count(most)),
  };
}
