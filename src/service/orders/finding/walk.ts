import { type RawBuilder, type SqlBool, sql } from 'kysely';
import { allOf } from '../../db/conditions.ts';
import type { Reader } from '../../db/database.ts';
import type { Position, Slice } from '../../db/paging.ts';
import { limits } from './limits.ts';
import { indexedSorts, onShelf, ordersBy, throughShelves, type Wanted, type Way } from './ways.ts';

export type Found = { id: number } & Position;

interface Shelf {
  season: string;
  region: number;
  status: number;
  groups: number;
  horizon: string | number | null;
}

export interface Survey {
  /** How many groups pass, and on how many shelves they are. */
  groups: number;
  width: number;
  /** A query of those shelves. */
  shelves: RawBuilder<unknown>;
  /** The place in the sort before which no shelf has more than `depth` orders. It is null if none has that many. */
  horizon: Shelf['horizon'];
  depth: number;
}

export async function surveyOf(wanted: Wanted, dir: Slice['dir'], depth: number, db: Reader): Promise<Survey> {
  const { dialect, sort, group, range } = wanted;
  const { key, shelved } = indexedSorts[sort];
  const direction = sql.raw(dir);
  const { rows } = await sql<Shelf>`
    select lead.*, (select ${key} from ${ordersBy(shelved, dialect)} where ${allOf(onShelf, range.low, range.high)}
      order by ${key} ${direction}, orders.id ${direction} limit 1 offset ${sql.lit(depth)}) as horizon
    from (select season, region, status, count(*) as groups from "orderGroups" as orders where ${group}
      group by season, region, status) as lead
    order by horizon ${direction} nulls last`.execute(db);
  const each = rows.map(({ season, region, status }) => sql`(${season}, ${sql.raw(`${region}, ${status}`)})`);
  return {
    groups: rows.reduce((sum, { groups }) => sum + groups, 0),
    width: rows.length,
    shelves: sql`(select column1 as season, column2 as region, column3 as status from (values ${sql.join(each)}) as shelves)`,
    horizon: rows[0]?.horizon ?? null,
    depth,
  };
}

/** The slice, if it lies within `mostSteps` orders of the start of the shelves. */
export async function walk(
  wanted: Wanted,
  slice: Slice,
  survey: Survey,
  mostSteps: number,
  db: Reader,
): Promise<Found[] | undefined> {
  const { key, dir, offset, limit } = slice;
  const { shelves, width, horizon, depth } = survey;
  const near =
    dir === 'asc' ? { high: sql<SqlBool>`${key} <= ${horizon}` } : { low: sql<SqlBool>`${key} >= ${horizon}` };
  const range = { ...wanted.range, ...(horizon !== null && near) };
  const way = throughShelves(shelves, { ...wanted, range }, { key, slice });
  const rows = await read(way, slice, db);
  if (rows.length === limit || horizon === null) return rows;
  // Twice as far as the orders found so far suggest.
  const further = Math.ceil((2 * depth * (offset + limit)) / Math.max(limits.fewestAssumed, offset + rows.length));
  const deeper = Math.min(further, Math.floor(mostSteps / width));
  if (deeper < 2 * depth) return undefined;
  return walk(wanted, slice, await surveyOf(wanted, dir, deeper, db), mostSteps, db);
}

export async function read(way: Way, { dir, offset, limit }: Slice, db: Reader): Promise<Found[]> {
  const direction = sql.raw(dir);
  const { rows } = await sql<Found>`select id, id as "sortId", "sortValue" from ${way} as found
    order by "sortValue" ${direction}, id ${direction} limit ${sql.lit(limit)} offset ${sql.lit(offset)}`.execute(db);
  return rows;
}
