import { wholeCompany } from '../../../domain/access/scope.ts';
import { matchRooms } from '../../../domain/imports/room-matching.ts';
import { decideRoom, type ImportedRoom, type RoomOwner, type RoomRow } from '../../../domain/imports/rooms.ts';
import { customerReference, customerTypes } from '../../../domain/master-data/customers.ts';
import { fold } from '../../../domain/text.ts';
import { isAmong, someOf } from '../../db/conditions.ts';
import type { Reader } from '../../db/database.ts';
import { customersIn, roomsIn } from '../../db/scoped.ts';
import { flag, fromHundredths, inBatches, toHundredths } from '../../db/values.ts';
import type { Importer } from '../importer.ts';
import { type RowToStore, storeRows } from '../store.ts';

export const rooms: Importer<'rooms', ImportedRoom> = {
  kind: 'rooms',
  async compare({ roomList }, { db: tx }) {
    const owners = await loadOwners(tx, roomList);
    const stored = await loadRooms(tx);
    const decisions = matchRooms(roomList, stored).map((match) =>
      decideRoom(match, owners.get(match.rows[0].values.shipTo ?? '')),
    );
    return {
      stored: stored.length,
      decisions: inBatches(decisions),
      bulk: {
        table: 'rooms',
        write: (changes) =>
          storeRows(
            tx,
            'rooms',
            changes.map(({ after }) => rowOf(after)),
          ),
      },
    };
  },
  async template({ db, scope }) {
    const shipTo = await customersIn(db, scope)
      .select('number')
      .where('number', 'is not', null)
      .where('type', '!=', customerTypes.soldTo)
      .orderBy('id')
      .limit(1)
      .executeTakeFirst();
    return shipTo?.number ? { example: { shipTo: shipTo.number } } : {};
  },
};

const idInReference = (reference: string): number => (reference.startsWith('id:') ? Number(reference.slice(3)) : 0);

async function loadOwners(db: Reader, rows: RoomRow[]): Promise<Map<string | null, RoomOwner>> {
  const owners = new Map<string | null, RoomOwner>();
  for (const numbers of inBatches([...new Set(rows.flatMap(({ values }) => values.shipTo ?? []))])) {
    const found = await customersIn(db, wholeCompany)
      .select(['id', 'number', 'type', 'countryCode'])
      .where(someOf(isAmong('number', numbers), isAmong('id', numbers.map(idInReference))))
      .execute();
    for (const owner of found) owners.set(customerReference(owner), owner);
  }
  return owners;
}

async function loadRooms(db: Reader): Promise<ImportedRoom[]> {
  const rows = await roomsIn(db, wholeCompany).selectAll('rooms').select('customers.number as shipTo').execute();
  return rows.map((row) => ({
    ...row,
    shipTo: customerReference({ id: row.shipToId, number: row.shipTo }),
    volume: String(fromHundredths(row.volume)),
    capacity: row.capacity === null ? null : String(fromHundredths(row.capacity)),
    enabled: row.enabled === 1,
  }));
}

function rowOf({ shipTo: _, ...room }: ImportedRoom): RowToStore<'rooms'> {
  return {
    ...room,
    nameKey: fold(room.name),
    volume: toHundredths(room.volume),
    capacity: room.capacity === null ? null : toHundredths(room.capacity),
    enabled: flag(room.enabled),
  };
}
