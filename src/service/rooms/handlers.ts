import { can } from '../../domain/access/rights.ts';
import { addressOf } from '../address.ts';
import { customerFinder } from '../customers/read.ts';
import { allOf, contains, hasFlag, oneOf } from '../db/conditions.ts';
import { byNumber, byText, readPage } from '../db/paging.ts';
import { inRegion, roomsIn } from '../db/scoped.ts';
import { fromHundredths } from '../db/values.ts';
import type { Handlers } from '../handlers.ts';
import { idsOf, References } from '../references.ts';

export const handlers: Handlers<'rooms'> = {
  async page(input, { db, scope, caller }) {
    const references = new References();
    const customerIds = idsOf(
      await references.many('customers', input.customers, customerFinder(db, scope)),
      input.customersIds,
    );
    references.refuseUnknown();
    return readPage(input, {
      matching: roomsIn(db, scope).where(
        allOf(
          inRegion('customers.region', input.region, caller),
          oneOf('rooms.shipToId', customerIds),
          input.name && contains('rooms.nameKey', input.name),
          hasFlag('rooms.enabled', input.enabled),
        ),
      ),
      select: (rooms) =>
        rooms
          .selectAll('rooms')
          .select(['customers.number as shipToNumber', 'customers.name as shipToName'])
          .select(['street', 'postalCode', 'city', 'state', 'countryCode']),
      id: 'rooms.id',
      sorts: {
        number: byNumber('rooms.number', { nullable: true }),
        name: byText('rooms.nameKey'),
        volume: byNumber('rooms.volume'),
        customer: byText('customers.nameKey'),
      },
      defaultSort: { field: 'number', dir: 'desc' },
      present: (rows) =>
        rows.map((row) => ({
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
        })),
    });
  },
};
