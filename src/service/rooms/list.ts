import type { Page } from '../../api/paging.ts';
import type { Room } from '../../api/routes/rooms.ts';
import { can } from '../../domain/access/rights.ts';
import { customerFinder } from '../customers/read.ts';
import { allOf, contains, equals, hasFlag, oneOf } from '../db/conditions.ts';
import { byNumber, byText, readPage } from '../db/paging.ts';
import { customerOfProviders, inRegion, roomsIn } from '../db/scoped.ts';
import { toHundredths } from '../db/values.ts';
import type { InputOfRoute, ReadContext } from '../handlers.ts';
import { providerIdsOf } from '../providers/read.ts';
import { idsOf, References } from '../references.ts';
import { presentRooms, withShipTo } from './read.ts';

const capacity = byNumber('rooms.capacity', { nullable: true });

export async function pageOfRooms(request: InputOfRoute<'rooms', 'page'>, context: ReadContext): Promise<Page<Room>> {
  const { db, scope, caller } = context;
  const references = new References();
  const customers = await references.many('customers', request.customers, customerFinder(db, scope));
  const providerIds = await providerIdsOf(request, references, context);
  references.refuseUnknown();

  return readPage(request, {
    matching: roomsIn(db, scope)
      .where(
        allOf(
          inRegion('customers.region', request.region, caller),
          oneOf('rooms.shipToId', idsOf(customers, request.customersIds)),
          providerIds.length > 0 && customerOfProviders(providerIds),
          oneOf('customers.countryCode', request.countries),
          request.name && contains('rooms.nameKey', request.name),
          request.volume && equals('rooms.volume', toHundredths(request.volume)),
          hasFlag('rooms.enabled', request.enabled),
        ),
      )
      .$if(Boolean(request.capacity), (rooms) =>
        rooms.where(capacity.value, '=', toHundredths(request.capacity ?? '0')),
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
