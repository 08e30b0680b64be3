import { sql } from 'kysely';
import type { Page } from '../../api/paging.ts';
import type { Room } from '../../api/routes/rooms.ts';
import { can } from '../../domain/access/rights.ts';
import { ownerCondition } from '../customers/filter.ts';
import { allOf, contains, equals, hasFlag } from '../db/conditions.ts';
import { byNumber, byText, readPage } from '../db/paging.ts';
import { roomsIn } from '../db/scoped.ts';
import { toHundredths } from '../db/values.ts';
import type { InputOfRoute, ReadContext } from '../handlers.ts';
import { presentRooms, withShipTo } from './read.ts';

const capacity = byNumber('rooms.capacity', { nullable: true });

export async function pageOfRooms(request: InputOfRoute<'rooms', 'page'>, context: ReadContext): Promise<Page<Room>> {
  const { db, scope, caller } = context;
  return readPage(request, {
    matching: roomsIn(db, scope).where(
      allOf(
        await ownerCondition(request, context),
        request.name && contains('rooms.nameKey', request.name),
        request.volume && equals('rooms.volume', toHundredths(request.volume)),
        request.capacity && sql<boolean>`${capacity.value} = ${toHundredths(request.capacity)}`,
        hasFlag('rooms.enabled', request.enabled),
      ),
    ),
    select: withShipTo,
    id: 'rooms.id',
    sorts: {
      // The cursor holds the sort key, so a role that does not see room numbers is not sorted by them.
      number: can(caller.role, 'room.show_number')
        ? byNumber('rooms.number', { nullable: true })
        : byNumber('rooms.id'),
      name: byText('rooms.nameKey'),
      volume: byNumber('rooms.volume'),
      capacity,
      customer: byText('customers.nameKey'),
    },
    defaultSort: { field: 'number', dir: 'desc' },
    present: (rows) => presentRooms(rows, context),
  });
}
