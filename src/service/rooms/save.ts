import type { roomRecord } from '../../api/routes/rooms.ts';
import { can } from '../../domain/access/rights.ts';
import { defaultVolumeUnit, roomPlaceErrors, settleCapacity } from '../../domain/master-data/rooms.ts';
import { fold } from '../../domain/text.ts';
import { customerFinder } from '../customers/read.ts';
import { flag, fromHundredths, toHundredths } from '../db/values.ts';
import { type Edit, orKept } from '../records/edit.ts';
import type { EditContext } from '../records/kind.ts';
import type { StoredRoom } from './read.ts';

type RoomEdit = Edit<'rooms', StoredRoom, (typeof roomRecord)['form']>;

export async function saveRoom(edit: RoomEdit, { db, scope, caller }: EditContext): Promise<void> {
  const { before, values } = edit;
  const shipTo = await edit.one('shipTo', values.shipTo, customerFinder(db, scope));
  const shipToId = shipTo?.id ?? before?.shipToId;
  if (shipTo) edit.wrong(...roomPlaceErrors(shipTo));

  // A role that does not see room numbers reads them as null, and must not clear one by sending that back.
  const seesNumbers = can(caller.role, 'room.show_number');
  if (!seesNumbers && values.number) edit.wrong({ field: 'number', message: 'Only an admin sets a room number.' });
  await edit.unique('number', { number: values.number });

  const nameKey = values.name ? fold(values.name) : undefined;
  if (nameKey !== before?.nameKey) {
    await edit.unique('name', { shipToId, nameKey }, 'This customer already has a room of that name.');
  }

  const { capacity, capacityUnit, errors } = settleCapacity({
    capacity: orKept(values.capacity, before?.capacity ? String(fromHundredths(before.capacity)) : null),
    capacityUnit: orKept(values.capacityUnit, before?.capacityUnit),
  });
  edit.wrong(...errors);

  await edit.store({
    shipToId,
    number: seesNumbers ? values.number : undefined,
    name: values.name,
    nameKey,
    volume: values.volume ? toHundredths(values.volume) : undefined,
    unit: values.unit ?? before?.unit ?? (shipTo && defaultVolumeUnit(shipTo.countryCode)),
    capacity: capacity === null ? null : toHundredths(capacity),
    capacityUnit,
    roomComments: values.roomComments,
    enabled: flag(values.enabled ?? before?.enabled !== 0),
  });
}
