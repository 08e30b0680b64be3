import type { Room } from '../../../api/routes/rooms.ts';
import { can } from '../../../domain/access/rights.ts';
import { isObject } from '../../../domain/fields.ts';
import { defaultVolumeUnit } from '../../../domain/master-data/rooms.ts';
import { rooms } from '../../../resources/rooms.ts';
import type { Values } from '../../form/fields.ts';
import { openOrdersOf } from '../../screens/orders.tsx';
import type { Shell } from '../../shell/shell.ts';
import type { ListDescription } from '../description.ts';
import { recordList } from '../record-list.ts';
import { onlyCustomer, openCustomer } from './links.ts';
import { exportAction, importAction } from './transfer.ts';

const shipTo = { label: 'Ship to', refersTo: 'shipTos', help: undefined } as const;

export function roomList(shell: Shell): ListDescription<Room> {
  const { api, account } = shell.session;
  const seesNumbers = can(account.role, 'room.show_number');
  const { name, customers, ...filters } = rooms.filters;

  async function implied({ shipTo }: Values): Promise<Values> {
    const country = isObject(shipTo) && (await api.customers.get({ id: Number(shipTo.id) })).address.countryCode;
    return { unit: country ? defaultVolumeUnit(country) : undefined };
  }

  return recordList(rooms, {
    filters: { name, customers: { ...customers, ...shipTo }, ...filters },
    columns: rooms.columns.filter(({ header }) => header !== 'Id' && (seesNumbers || header !== 'Number')),
    moreLines: (room) => [...(rooms.moreLines?.(room) ?? []), { label: 'Id', text: room.id }],
    ...(!seesNumbers && {
      sorts: rooms.sorts.filter((sort) => sort !== 'number'),
      defaultSort: { field: 'customer', dir: 'asc' },
    }),
    effects: { disable: 'New orders cannot use a disabled room.' },
    form: (item, { values }) => ({
      values: { shipTo: onlyCustomer(values) },
      fields: {
        shipTo,
        unit: { help: "by default that of the ship-to's country" },
        number: seesNumbers && {},
        enabled: false,
      },
      implied: item ? undefined : implied,
      said: (room) => `Room ${room.name} has been ${item ? 'updated' : 'created'}`,
    }),
    actions: {
      customersOf: { help: "Open the room's customer", onRow: (room) => openCustomer(shell, room.shipToId) },
      ordersOf: {
        help: "List the room's orders",
        onRow: (room) => openOrdersOf(shell, { name: rooms.nameOf(room), filter: { roomId: room.id } }),
      },
      importList: importAction('rooms'),
      exportList: exportAction('rooms', 'rooms', ['customers', 'providers']),
    },
  });
}
