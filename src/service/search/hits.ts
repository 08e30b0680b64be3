import type { Hit } from '../../api/routes/search.ts';
import { can } from '../../domain/access/rights.ts';
import type { MaybeCondition } from '../db/conditions.ts';
import { customersIn, roomsIn } from '../db/scoped.ts';
import type { TextIndex } from '../db/text-index.ts';
import type { ReadContext } from '../handlers.ts';

export type Search = ReadContext & { index: TextIndex; limit: number };

const noDetails = {
  exact: false,
  status: null,
  statusName: null,
  date: null,
  town: null,
  customerNumber: null,
  archive: null,
  archiveId: null,
};

export async function customerHits(
  { db, scope, limit }: Search,
  condition: MaybeCondition,
  order: 'byName' | 'newestFirst' = 'byName',
): Promise<Hit[]> {
  if (!condition) return [];
  const matching = customersIn(db, scope).select(['id', 'number', 'name', 'city', 'enabled']).where(condition);
  const sorted = order === 'byName' ? matching.orderBy('nameKey').orderBy('id') : matching.orderBy('id', 'desc');
  return (await sorted.limit(limit).execute()).map(({ id, number, name, city, enabled }) => ({
    kind: 'customer',
    id,
    number,
    title: name,
    ...noDetails,
    statusName: enabled ? null : 'DISABLED',
    town: city,
    customerNumber: number,
  }));
}

export async function roomHits({ db, scope, caller, limit }: Search, condition: MaybeCondition): Promise<Hit[]> {
  if (!condition) return [];
  const rows = await roomsIn(db, scope)
    .select(['rooms.id', 'rooms.number', 'rooms.name', 'customers.name as shipTo'])
    .select(['customers.number as customerNumber', 'city'])
    .where(condition)
    .orderBy('rooms.id')
    .limit(limit)
    .execute();
  return rows.map(({ id, number, name, shipTo, customerNumber, city }) => ({
    kind: 'room',
    id,
    number: can(caller.role, 'room.show_number') ? number : null,
    title: `${name} at ${shipTo}`,
    ...noDetails,
    town: city,
    customerNumber,
  }));
}
