import { type RawBuilder, sql } from 'kysely';
import { counting } from '../../db/conditions.ts';
import type { Reader } from '../../db/database.ts';
import type { Position, Slice } from '../../db/paging.ts';
import { lookUp } from '../../db/prepared.ts';
import type { Wanted, Way } from './ways.ts';

export type Found = { id: number } & Position;

/** PostgreSQL keeps the plans of lists that are filtered by groups alone. They are the usual ones, and few. */
export async function rowsOf<Row>(query: RawBuilder<Row>, { rest }: Wanted, db: Reader): Promise<Row[]> {
  return rest ? (await query.execute(db)).rows : lookUp(db, query);
}

export function read(way: Way, wanted: Wanted, { dir, offset, limit }: Slice, db: Reader): Promise<Found[]> {
  const direction = sql.raw(dir);
  const query = sql<Found>`select id, id as "sortId", "sortValue" from ${way} as found
    order by "sortValue" ${direction}, id ${direction} limit ${sql.lit(limit)} offset ${sql.lit(offset)}`;
  return rowsOf(query, wanted, db);
}

export async function count(way: Way, wanted: Wanted, most: number | undefined, db: Reader): Promise<number> {
  return (await rowsOf(counting(way, most), wanted, db))[0]?.count ?? 0;
}
