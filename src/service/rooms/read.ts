import type { SelectQueryBuilder } from 'kysely';
import type { Room } from '../../api/routes/rooms.ts';
import { can } from '../../domain/access/rights.ts';
import type { Scope } from '../../domain/access/scope.ts';
import { Problem, type Reference } from '../../domain/fields.ts';
import type { Named, OrderRoom } from '../../domain/orders/order.ts';
import { anyOf, fold } from '../../domain/text.ts';
import { addressOf } from '../address.ts';
import { customerFinder } from '../customers/read.ts';
import type { Reader } from '../db/database.ts';
import { type Query, roomsIn } from '../db/scoped.ts';
import type { Row, Tables } from '../db/tables.ts';
import { fromHundredths } from '../db/values.ts';
import type { ReadContext } from '../handlers.ts';
import { type Finder, idIn, mostCandidates, placeNeeded, theOne } from '../references.ts';

/** Among one ship-to's rooms: by its name as written, else ignoring case and accents. */
export function roomFinder(db: Reader, scope: Scope, shipTo: Named): Finder<OrderRoom> {
  return async (reference) => {
    const rows = await roomsIn(db, scope)
      .selectAll('rooms')
      .where('shipToId', '=', shipTo.id)
      .orderBy('rooms.nameKey')
      .execute();
    const exact = rows.filter(({ id, name }) =>
      typeof reference === 'string' ? name === reference : id === reference.id,
    );
    const found =
      exact.length > 0 || typeof reference !== 'string'
        ? exact
        : rows.filter(({ nameKey }) => nameKey === fold(reference));
    const names = rows.slice(0, mostCandidates).map(({ name }) => name);
    const rooms = found.map(({ id, name, volume, unit, capacity, capacityUnit, enabled }) => ({
      id,
      name,
      unit,
      capacity: capacity ? String(fromHundredths(capacity)) : null,
      capacityUnit,
      volume: String(fromHundredths(volume)),
      enabled: enabled === 1,
    }));
    return theOne(reference, rooms, {
      noun: 'room',
      describe: ({ id, volume, unit }) => `{"id": ${id}} with ${volume} ${unit}`,
      mend:
        rows.length === 0
          ? `${shipTo.name} has no rooms yet; "planner rooms create" and "planner imports rooms" add them.`
          : `At ${shipTo.name}, use ${anyOf(rows.length > names.length ? [...names, 'another of "planner rooms list"'] : names)}.`,
    });
  };
}

type Place = Pick<Row<'customers'>, 'street' | 'postalCode' | 'city' | 'state' | 'countryCode'>;
export type StoredRoom = Row<'rooms'> & Place & { shipToNumber: string | null; shipToName: string };

export function withShipTo(
  rooms: Query<'rooms' | 'customers'>,
): SelectQueryBuilder<Tables, 'rooms' | 'customers', StoredRoom> {
  return rooms
    .selectAll('rooms')
    .select(['customers.number as shipToNumber', 'customers.name as shipToName'])
    .select(['street', 'postalCode', 'city', 'state', 'countryCode']);
}

/** By name among a customer's rooms; without a customer, by id. */
export async function anyRoomFinder(
  { db, scope }: ReadContext,
  customer: Reference | null | undefined,
): Promise<Finder<StoredRoom>> {
  const shipTo = customer ? await customerFinder(db, scope)(customer) : undefined;
  if (shipTo instanceof Problem) return async () => shipTo;
  return async (reference) => {
    const named = shipTo
      ? await roomFinder(db, scope, shipTo)(reference)
      : placeNeeded(reference, 'room', '--customer');
    if (named instanceof Problem) return named;
    const rooms = await withShipTo(roomsIn(db, scope))
      .where('rooms.id', '=', named?.id ?? idIn(reference))
      .execute();
    return theOne(reference, rooms, {
      noun: 'room',
      mend: 'Give its id from "planner rooms list", or its name with --customer.',
    });
  };
}

export function presentRooms(rows: StoredRoom[], { caller }: ReadContext): Room[] {
  return rows.map((row) => ({
    id: row.id,
    version: row.version,
    number: can(caller.role, 'room.show_number') ? row.number : null,
    name: row.name,
    volume: fromHundredths(row.volume),
    unit: row.unit,
    capacity: row.capacity === null ? null : fromHundredths(row.capacity),
    capacityUnit: row.capacityUnit,
    roomComments: row.roomComments,
    enabled: row.enabled === 1,
    shipToId: row.shipToId,
    shipToNumber: row.shipToNumber,
    shipToName: row.shipToName,
    address: addressOf(row),
  }));
}
