import { roomRecord, routes } from '../api/routes/rooms.ts';
import { volumeUnitLabels } from '../domain/master-data/rooms.ts';
import { recordResource } from './record.ts';
import { addressText, enabledColumn, joinText } from './view.ts';

export const rooms = recordResource(roomRecord, {
  routes,
  calls: (api) => api.rooms,
  key: { label: "The room's id, or its name with --customer", placeholder: 'ROOM' },
  nameOf: (room) => `${room.name} at ${room.shipToName}`,
  defaultSort: { field: 'number', dir: 'desc' },
  acrossRegions: ['customers', 'providers', 'countries'],
  columns: [
    { header: 'Id', text: (room) => room.id },
    { header: 'Name', text: (room) => room.name, shrinks: true },
    { header: 'Volume', text: (room) => `${room.volume} ${volumeUnitLabels[room.unit]}`, align: 'right' },
    { header: 'Customer', text: (room) => room.shipToNumber },
    { header: 'Ship to', text: (room) => room.shipToName, shrinks: true, sort: 'customer' },
    enabledColumn,
    { header: 'Capacity', text: (room) => joinText(' ', room.capacity, room.capacityUnit), optional: true },
    { header: 'Number', text: (room) => room.number, optional: true },
  ],
  moreLines: (room) => [
    { label: 'Address', text: addressText(room.address) },
    { label: 'Comments', text: room.roomComments },
  ],
});
