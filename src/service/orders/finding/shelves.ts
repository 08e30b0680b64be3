import { type RawBuilder, type SqlBool, sql } from 'kysely';
import { allOf } from '../../db/conditions.ts';
import type { Dialect, Reader } from '../../db/database.ts';
import type { Slice } from '../../db/paging.ts';
import { limits } from './limits.ts';
import { type Found, read, rowsOf } from './read.ts';
import { checked, indexedSorts, noKey, onShelf, ordersBy, throughShelves, type Wanted, within } from './ways.ts';

type Sql = RawBuilder<unknown>;
type Horizon = string | number | null;

interface Shelf {
  season: string;
  region: number;
  status: number;
  groups: number;
}

/** The shelves on which some group passes. */
export interface Survey {
  shelves: Shelf[];
  groups: number;
  /** The place in the sort before which no shelf has more than `depth` orders. It is null if none has that many. */
  horizon: Horizon;
  depth: number;
}

/** As one value, so that the statement is the same however many they are. */
function listed(shelves: Shelf[], dialect: Dialect): Sql {
  const json = JSON.stringify(shelves);
  return dialect === 'postgres'
    ? sql`(select * from json_to_recordset(${json}) as shelf (season text, region integer, status integer, groups integer))`
    : sql`(select value ->> 'season' as season, value ->> 'region' as region, value ->> 'status' as status,
        value ->> 'groups' as groups from json_each(${json}))`;
}

export function surveyOf(wanted: Wanted, slice: Slice, stepsPerOrder: number, db: Reader): Promise<Survey> {
  const shelves = sql`(select season, region, status, count(*) as groups from "orderGroups" as orders
    where ${wanted.group} group by season, region, status)`;
  return sounded(shelves, wanted, slice, stepsPerOrder * (slice.offset + slice.limit), db);
}

async function sounded(shelves: Sql, wanted: Wanted, { dir }: Slice, depth: number, db: Reader): Promise<Survey> {
  const { key, shelved } = indexedSorts[wanted.sort];
  const direction = sql.raw(dir);
  const query = sql<Shelf & { horizon: Horizon }>`
    select lead.*, (select ${key} from ${ordersBy(shelved, wanted.dialect)} where ${allOf(onShelf, within(wanted))}
      order by ${key} ${direction}, orders.id ${direction} limit 1 offset ${sql.lit(depth)}) as horizon
    from ${shelves} as lead order by horizon ${direction} nulls last`;
  const rows = await rowsOf(query, wanted, db);
  const groups = rows.reduce((sum, shelf) => sum + shelf.groups, 0);
  return { shelves: rows, groups, horizon: rows[0]?.horizon ?? null, depth };
}

/** The slice, if it lies within about `mostSteps` orders of the start of the shelves, and how deep it lay. */
export async function walk(
  wanted: Wanted,
  slice: Slice,
  { shelves, horizon, depth }: Survey,
  mostSteps: number,
  db: Reader,
): Promise<{ rows: Found[]; depth: number } | undefined> {
  const { key, dir, offset, limit } = slice;
  const leads = listed(shelves, wanted.dialect);
  const near =
    dir === 'asc' ? { high: sql<SqlBool>`${key} <= ${horizon}` } : { low: sql<SqlBool>`${key} >= ${horizon}` };
  const range = { ...wanted.range, ...(horizon !== null && near) };
  const rows = await read(throughShelves(leads, { ...wanted, range }, { key, slice }), wanted, slice, db);
  if (rows.length === limit || horizon === null) return { rows, depth };

  const timesAsFar = Math.min(limits.mostTimesAsFar, 2 ** Math.ceil(Math.log2((1.5 * (offset + limit)) / rows.length)));
  const deeper = depth * timesAsFar;
  if (deeper * shelves.length > mostSteps) return undefined;
  return walk(wanted, slice, await sounded(leads, wanted, slice, deeper, db), mostSteps, db);
}

/** How many orders pass, as far as `most`, if a short walk settles that. */
export async function countOnShelves(
  wanted: Wanted,
  { shelves }: Survey,
  most: number,
  db: Reader,
): Promise<number | undefined> {
  const steps = sql.lit(limits.stepsToCount);
  const every = (key: Sql): Sql =>
    throughShelves(listed(shelves, wanted.dialect), { ...wanted, group: allOf(), rest: undefined }, { key });
  const passes = sql`${checked(wanted.group, wanted.rest)}`;
  const query = sql<{ count: number | null }>`
    select case when count = ${sql.lit(most)} then count
      when not exists (select 1 from ${every(noKey)} as every limit 1 offset ${steps}) then count end as count
    from (select count(*) as count from (
      select 1 from (select "sortValue" as passes from ${every(passes)} as every limit ${steps}) as walked
      where passes limit ${sql.lit(most)}) as passed) as counted`;
  return (await rowsOf(query, wanted, db))[0]?.count ?? undefined;
}
