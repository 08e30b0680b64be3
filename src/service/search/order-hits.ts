import { type RawBuilder, sql } from 'kysely';
import { type Hit, mostHits } from '../../api/routes/search.ts';
import type { Scope } from '../../domain/access/scope.ts';
import { isoWithOffset } from '../../domain/days.ts';
import { statusName } from '../../domain/orders/status.ts';
import { type Condition, type MaybeCondition, someOf } from '../db/conditions.ts';
import type { Reader } from '../db/database.ts';
import { preparedWithin } from '../db/prepared.ts';
import { ordersIn } from '../db/scoped.ts';
import { fromJson } from '../db/values.ts';
import type { Search } from './hits.ts';

type Shown = Pick<Hit, 'id' | 'number' | 'date' | 'town' | 'customerNumber'> & {
  status: number;
  shipToName: string;
  roomName: string | null;
  customerPO?: string | null;
};
type Row = Omit<Shown, 'date'> & { applicationAt: string | null; applicationOffset: number | null; details: string };

export function orderHit({ id, number, status, date, town, customerNumber, ...named }: Shown): Hit {
  return {
    kind: 'order',
    id,
    number,
    title: [named.shipToName, named.roomName, named.customerPO].filter(Boolean).join(' · '),
    exact: false,
    status,
    statusName: statusName(status),
    date,
    town,
    customerNumber,
    archive: null,
    archiveId: null,
  };
}

/** The orders are chosen first, so that only those are read with their names. */
function newest(
  db: Reader,
  scope: Scope,
  condition: Condition,
  limit: RawBuilder<number>,
  by = sql`number`,
): RawBuilder<Row> {
  const chosen = ordersIn(db, scope)
    .select(['id', 'number', 'status', 'applicationAt', 'applicationOffset', 'details', 'shipToId', 'roomId'])
    .where(condition)
    .orderBy(by, 'desc')
    .limit(limit);
  return sql<Row>`select chosen.*, customers.name as "shipToName", customers.number as "customerNumber",
      city as town, rooms.name as "roomName"
    from ${chosen} as chosen cross join customers left join rooms on rooms.id = "roomId"
    where customers.id = chosen."shipToId" order by chosen.number desc`;
}

function hitsOf(rows: Row[]): Hit[] {
  return rows.map(({ applicationAt: at, applicationOffset: offset, details, ...row }) =>
    orderHit({
      ...row,
      customerPO: fromJson<Pick<Shown, 'customerPO'>>(details).customerPO,
      date: at && isoWithOffset({ at, offset: offset ?? 0 }),
    }),
  );
}

/** Newest first. */
export async function orderHits({ db, scope, limit }: Search, condition: MaybeCondition): Promise<Hit[]> {
  return condition ? hitsOf((await newest(db, scope, condition, sql.lit(limit)).execute(db)).rows) : [];
}

/** Keeps the database from looking for a few orders by walking along all numbers. */
const unindexedNumber = sql`number + 0`;

const withNumbers = preparedWithin<{ numbers: number[] }>()((db, scope, { among }) =>
  newest(db, scope, among('number', 'numbers'), sql.lit(mostHits), unindexedNumber),
);
const ofCustomers = preparedWithin<{ ids: number[]; limit: number }>()((db, scope, { among, value }) => {
  // Either database would plan anew for a limit that it can see.
  const limit = sql<number>`(select cast(${value('limit')} as integer))`;
  return newest(db, scope, someOf(among('soldToId', 'ids'), among('shipToId', 'ids')), limit, unindexedNumber);
});

export async function numberedOrders({ db, scope }: Search, numbers: number[]): Promise<Hit[]> {
  return numbers.length > 0 ? hitsOf(await withNumbers(db, scope, { numbers })) : [];
}

export async function latestOrders({ db, scope }: Search, ids: number[], limit: number): Promise<Hit[]> {
  return ids.length > 0 ? hitsOf(await ofCustomers(db, scope, { ids, limit })) : [];
}
