import { roomRecord } from '../../api/routes/rooms.ts';
import { recalled } from '../db/memory.ts';
import { roomsIn } from '../db/scoped.ts';
import type { Handlers } from '../handlers.ts';
import { recordHandlers } from '../records/handlers.ts';
import { pageOfRooms } from './list.ts';
import { anyRoomFinder, presentRooms, withShipTo } from './read.ts';
import { saveRoom } from './save.ts';

const standard = recordHandlers({
  described: roomRecord,
  table: 'rooms',
  refusal: (isNew) => (isNew ? 'Create room error' : 'Edit room error'),
  finder: (context, { shipTo }) => anyRoomFinder(context, shipTo),
  present: presentRooms,
  page: pageOfRooms,
  save: saveRoom,
});

export const handlers: Handlers<'rooms'> = {
  ...standard,

  isEnabled: async (input, context) => (await standard.get(input, context)).enabled,

  ofShipTo({ shipToId, soldToId }, context) {
    const { db, scope, caller } = context;
    const id = shipToId ?? soldToId ?? 0;
    return recalled(db, ['rooms', scope, caller.role, id], async () => {
      const rows = await withShipTo(roomsIn(db, scope))
        .where('shipToId', '=', id)
        .where('rooms.enabled', '=', 1)
        .orderBy('rooms.nameKey')
        .orderBy('rooms.id')
        .execute();
      return presentRooms(rows, context);
    });
  },
};
