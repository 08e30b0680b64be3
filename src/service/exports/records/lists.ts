import { accountManagerRecord } from '../../../api/routes/account-managers.ts';
import { contactRecord } from '../../../api/routes/contacts.ts';
import { customerRecord } from '../../../api/routes/customers.ts';
import { type Room, roomRecord } from '../../../api/routes/rooms.ts';
import { userRecord } from '../../../api/routes/users.ts';
import { managerList } from '../../../domain/imports/account-managers.ts';
import { groupRows } from '../../../domain/imports/decision.ts';
import { roomList } from '../../../domain/imports/rooms.ts';
import { userList } from '../../../domain/imports/users.ts';
import { customerReference } from '../../../domain/master-data/customers.ts';
import { accountManagerRecords } from '../../account-managers/handlers.ts';
import { contactHandlers } from '../../contacts/handlers.ts';
import { pageOfCustomers } from '../../customers/list.ts';
import { isAmong } from '../../db/conditions.ts';
import { determinationsIn, withNames } from '../../determinations/read.ts';
import type { ReadContext } from '../../handlers.ts';
import { userCells } from '../../imports/kinds/users.ts';
import { idsOf } from '../../references.ts';
import { pageOfRooms } from '../../rooms/list.ts';
import { pageOfUsers } from '../../users/list.ts';
import { contactColumns, contactLines } from './contacts.ts';
import { customerColumns } from './customer-columns.ts';
import { cellOf, columnsOf, recordExport } from './export.ts';

// The columns after those of the import's file are for people, and an import ignores them.

/** A list starts from the caller's region, and an export from all that they reach. */
function everywhere<Request extends { region?: unknown }, Answer>(
  page: (request: Request, context: ReadContext) => Answer,
) {
  return (request: Request, context: ReadContext): Answer =>
    page({ ...request, region: request.region ?? 'all' }, context);
}

const referenceOf = (id: number | null, number: string | null): string | null =>
  id === null ? null : customerReference({ id, number });

export const rooms = recordExport({
  type: 'rooms',
  filters: roomRecord.filters,
  page: everywhere(pageOfRooms),
  lines: (items: Room[]) =>
    items.map((room) => ({
      ...room,
      number: room.number?.toString(),
      shipTo: referenceOf(room.shipToId, room.shipToNumber),
    })),
  columns: [
    ...columnsOf(roomList, { name: 20, roomComments: 40 }),
    { header: 'Ship to name', width: 30, value: (room) => room.shipToName },
    { header: 'City', width: 18, value: (room) => room.address.city },
    { header: 'Country', value: (room) => room.address.countryCode },
  ],
});

export const users = recordExport({
  type: 'users',
  filters: userRecord.filters,
  page: pageOfUsers,
  async lines(items, { db }) {
    const cellsOf = await userCells(db);
    return items.map((user) => ({ ...cellsOf(user), blocked: user.blockedByPassword }));
  },
  columns: [
    ...columnsOf(userList, { username: 32, firstname: 18, lastname: 18, role: 18, providers: 20 }),
    { header: 'Blocked', value: (user) => cellOf(user.blocked) },
  ],
});

export const contacts = recordExport({
  type: 'contacts',
  filters: contactRecord.filters,
  page: everywhere(contactHandlers.page),
  lines: contactLines,
  columns: contactColumns,
});

export const accountManagers = recordExport({
  type: 'account-managers',
  filters: accountManagerRecord.filters,
  page: accountManagerRecords.page,
  async lines(managers, { db, scope }) {
    const theirs = withNames(determinationsIn(db, scope)).where(isAmong('accountManagerId', idsOf(managers)));
    const { groups } = groupRows(await theirs.orderBy('determinations.id').execute(), (each) => each.accountManagerId);
    return managers.flatMap((manager) =>
      (groups.get(manager.id) ?? [undefined]).map((own) => ({
        ...own,
        ...manager,
        soldTo: own && referenceOf(own.soldToId, own.soldToNumber),
        shipTo: own && referenceOf(own.shipToId, own.shipToNumber),
      })),
    );
  },
  columns: [
    ...columnsOf(managerList, { name: 24, email: 32, productType: 18 }),
    { header: 'Sold to name', width: 30, value: (line) => line.soldToName },
    { header: 'Ship to name', width: 30, value: (line) => line.shipToName },
    { header: 'Planner ID', value: (line) => String(line.id) },
  ],
});

export const customers = recordExport({
  type: 'customers',
  filters: customerRecord.filters,
  page: everywhere(pageOfCustomers),
  lines: (items) => items,
  columns: customerColumns,
});
