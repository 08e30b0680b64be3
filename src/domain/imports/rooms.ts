import * as field from '../field-kinds.ts';
import type { CustomerType } from '../master-data/customers.ts';
import {
  type CapacityUnit,
  defaultVolumeUnit,
  roomFields,
  roomPlaceErrors,
  settleCapacity,
  type VolumeUnit,
} from '../master-data/rooms.ts';
import { differing } from './cell-text.ts';
import { type Decision, mergeRows, type Stored } from './decision.ts';
import { rejecting } from './plan.ts';
import { customerNumber, examples } from './sap-fields.ts';
import { column, type RowOf } from './source.ts';

const shipToField = field.parsed(customerNumber, (text) =>
  /^id:\d{1,9}$/.test(text) ? text : customerNumber.read(text),
);

export const roomList = {
  fileName: 'rooms.xlsx',
  columns: {
    shipTo: column(shipToField, ['Ship to', 'Ship to number', 'Ship-to party']),
    name: column(roomFields.name, ['Room name']),
    volume: column(roomFields.volume, ['Volume'], { cells: 'number' }),
    unit: column(roomFields.unit, ['Unit', 'Volume unit']),
    capacity: column(roomFields.capacity, ['Capacity'], { cells: 'number' }),
    capacityUnit: column(roomFields.capacityUnit, ['Capacity unit']),
    number: column(roomFields.number, ['Room number']),
    roomComments: column(roomFields.roomComments, ['Comments', 'Room comments']),
    enabled: column(roomFields.enabled, ['Enabled']),
  },
  example: {
    shipTo: examples.customer,
    name: 'Example room',
    volume: 1250.5,
    unit: 'M3',
    capacity: 310,
    capacityUnit: 'TONS',
    roomComments: 'Door on the north side',
    enabled: 'yes',
  },
};
export type RoomRow = RowOf<typeof roomList>;

export interface ImportedRoom extends Partial<Stored> {
  shipToId: number;
  /** Its SAP number, or `id:7` when it has none. */
  shipTo: string;
  number: number | null;
  name: string;
  volume: string;
  unit: VolumeUnit;
  capacity: string | null;
  capacityUnit: CapacityUnit | null;
  roomComments: string | null;
  enabled: boolean;
}

export interface RoomOwner {
  id: number;
  type: CustomerType;
  countryCode: string;
}

/** The rows that mean one room, and the stored rooms that they may mean. */
export interface RoomMatch {
  rows: [RoomRow, ...RoomRow[]];
  candidates: ImportedRoom[];
  /** The rows give the room a name that another room of the ship-to has. */
  takesUsedName?: boolean;
}

export function decideRoom(
  { rows, candidates, takesUsedName }: RoomMatch,
  owner: RoomOwner | undefined,
): Decision<ImportedRoom> {
  const [row] = rows;
  const { values } = row;
  const { shipTo, name, volume } = values;
  const [before] = candidates;
  const title = values.number ? `Room ${values.number}` : `Room "${name}" of ${shipTo}`;
  // A row without a number may mean the same room as one with it, but two numbers are two rooms.
  const notes = mergeRows(rows, title, { ignoring: 'number' });
  const decision = { name: title, rows, notes, before };
  const reject = (column: string, message: string): Decision<ImportedRoom> => {
    notes.push(...rejecting(rows, [{ field: column, message }]));
    return decision;
  };

  if (!shipTo) return decision;
  if (!owner)
    return reject('shipTo', `There is no customer ${shipTo}. Import the customers first, or mend the number.`);
  const [misplaced] = roomPlaceErrors({ number: shipTo, name: shipTo, type: owner.type });
  if (misplaced) return reject(misplaced.field, misplaced.message);
  if (candidates.length > 1) {
    return reject('name', `Customer ${shipTo} has ${candidates.length} rooms of this name. Give the room's number.`);
  }
  if (before && before.shipToId !== owner.id) {
    const holder = `"${before.name}" of ${before.shipTo}`;
    return reject('number', `${title} is ${holder}. A room cannot move: give another number, or none.`);
  }
  if (!name || !volume || row.problems.length > 0) return decision;

  if (takesUsedName) {
    const message = `Customer ${shipTo} has another room named "${name}". Check the room's number.`;
    notes.push({ row, status: 'warning', column: 'name', message });
  }

  const merged = { name, roomComments: null, ...before, ...differing(values, before) };
  const { errors, ...capacity } = settleCapacity(merged);
  for (const { field, message } of errors) reject(field, message);
  const after = {
    ...merged,
    ...capacity,
    shipToId: owner.id,
    shipTo,
    name: merged.name ?? name,
    volume,
    // These three cannot be cleared, so an empty cell keeps what is stored.
    number: values.number ?? before?.number ?? null,
    unit: values.unit ?? before?.unit ?? defaultVolumeUnit(owner.countryCode),
    enabled: values.enabled ?? before?.enabled ?? true,
  };
  return { ...decision, after };
}
