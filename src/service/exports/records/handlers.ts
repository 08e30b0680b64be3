import type { Handlers } from '../../handlers.ts';
import { accountManagers, contacts, customers, rooms, users } from './lists.ts';

export const handlers: Handlers<'recordExports'> = {
  rooms,
  users,
  contacts,
  accountManagers,
  customers,

  roomsLink: (
    { roomEnabled: enabled, filterName: name, filterVolume: volume, filterCapacity: capacity, ...rest },
    context,
  ) => rooms({ enabled, name, volume, capacity, ...rest }, context),
  usersLink: ({ providerIds, ...rest }, context) => users({ providersIds: providerIds, ...rest }, context),
  contactsLink: contacts,
  accountManagersLink: accountManagers,
  customersLink: customers,
};
