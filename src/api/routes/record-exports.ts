import type { Fields } from '../../domain/fields.ts';
import type { Guard } from '../records.ts';
import { route } from '../route.ts';
import { readInput } from '../schemas.ts';
import { sheetOptions } from '../sheet-options.ts';
import { accountManagerRecord } from './account-managers.ts';
import { contactRecord } from './contacts.ts';
import { customerRecord } from './customers.ts';
import { roomRecord } from './rooms.ts';
import { userRecord } from './users.ts';

interface Listed<Filters extends Fields> {
  noun: [one: string, many: string];
  path: string;
  filters: Filters;
  read: Guard;
}

/** A list as a file: its filters, and its right. */
function exportRoute<Filters extends Fields>({ noun, path, filters, read }: Listed<Filters>) {
  return route({
    method: 'POST',
    path: `${path}/export`,
    summary: `export ${noun[1]}`,
    policy: read,
    effect: 'read',
    input: readInput(filters, sheetOptions),
    output: 'file',
  });
}

/** The spec's download link. Its query takes the list's filters, and those that it names otherwise. */
function linkRoute<Filters extends Fields, Own extends Fields>(name: string, listed: Listed<Filters>, own: Own) {
  const input = readInput({ ...listed.filters, ...own } as Filters & Own);
  return route({ ...exportRoute(listed), method: 'GET', path: `/export/${name}/xlsx`, input });
}

/** More roles list them, but the spec shows their export to admins only. */
const managers = { ...accountManagerRecord, read: 'menu.account.manager' } as const;
const { enabled, name, volume, capacity } = roomRecord.filters;

export const routes = {
  rooms: exportRoute(roomRecord),
  users: exportRoute(userRecord),
  contacts: exportRoute(contactRecord),
  accountManagers: exportRoute(managers),
  customers: exportRoute(customerRecord),

  roomsLink: linkRoute('rooms', roomRecord, {
    roomEnabled: enabled,
    filterName: name,
    filterVolume: volume,
    filterCapacity: capacity,
  }),
  usersLink: linkRoute('users', userRecord, { providerIds: userRecord.filters.providersIds }),
  contactsLink: linkRoute('contacts', contactRecord, {}),
  accountManagersLink: linkRoute('account-manager', managers, {}),
  customersLink: linkRoute('customers', customerRecord, {}),
};
