import { room, roomFilters, roomSorts } from '../api/routes/rooms.ts';
import { volumeUnitLabels } from '../domain/master-data/rooms.ts';
import { enabledColumn, joinText, resource } from './view.ts';

export const rooms = resource({
  noun: ['room', 'rooms'],
  schema: room,
  filters: roomFilters,
  sorts: roomSorts,
  acrossRegions: ['customers'],
  page: (api) => api.rooms.page,
  columns: [
    { header: 'Name', text: (room) => room.name, shrinks: true },
    { header: 'Volume', text: (room) => `${room.volume} ${volumeUnitLabels[room.unit]}`, align: 'right' },
    { header: 'Customer', text: (room) => room.shipToNumber },
    { header: 'Ship to', text: (room) => room.shipToName, shrinks: true },
    enabledColumn,
    { header: 'Capacity', text: (room) => joinText(' ', room.capacity, room.capacityUnit), optional: true },
    { header: 'Number', text: (room) => room.number, optional: true },
  ],
});
