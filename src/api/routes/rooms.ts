import * as z from 'zod';
import * as field from '../../domain/field-kinds.ts';
import { countriesFilter } from '../../domain/master-data/countries.ts';
import { customerField } from '../../domain/master-data/customers.ts';
import { providerField } from '../../domain/master-data/providers.ts';
import { regionFilter } from '../../domain/master-data/regions.ts';
import { capacityUnits, roomFields, volumeUnits } from '../../domain/master-data/rooms.ts';
import { describeRecord, idsAsReferences, recordRoutes } from '../records.ts';
import { route } from '../route.ts';
import { address, byId, optionalNumber, optionalText, whole } from '../schemas.ts';

export const room = z.object({
  id: z.number(),
  version: z.number(),
  /** Null when the room has none, or the caller's role does not see room numbers. */
  number: optionalNumber,
  name: z.string(),
  volume: z.number(),
  unit: z.enum(volumeUnits),
  capacity: optionalNumber,
  capacityUnit: z.enum(capacityUnits).nullable(),
  roomComments: optionalText,
  enabled: z.boolean(),
  shipToId: z.number(),
  shipToNumber: optionalText,
  shipToName: z.string(),
  address,
});
export type Room = z.output<typeof room>;

export const roomRecord = describeRecord({
  noun: ['room', 'rooms'],
  path: '/v1/planner/rooms',
  schema: room,
  form: { shipTo: customerField({ label: 'Customer', flag: 'customer', required: true }), ...roomFields },
  fixed: ['shipTo'],
  filters: {
    customers: field.many(customerField({ label: 'Customer', flag: 'customer' })),
    customersIds: field.many(field.id('Customer ids')),
    providers: field.many(providerField()),
    providersIds: field.many(field.id('Provider ids')),
    countries: countriesFilter,
    name: field.text({ label: 'Name', help: 'any part of it' }),
    volume: { ...roomFields.volume, required: false, help: 'exactly this' },
    capacity: { ...roomFields.capacity, help: 'exactly this; 0 finds rooms with none' },
    enabled: field.boolean({ label: 'Enabled' }),
    region: regionFilter,
  },
  sorts: ['number', 'name', 'volume', 'capacity', 'customer'],
  read: 'planner',
  write: 'rooms.edit',
  fromSpec: ({ capacity_unit: capacityUnit, room_comments: roomComments, ...body }) =>
    idsAsReferences({ capacityUnit, roomComments, ...body }, { shipToId: 'shipTo' }),
});

export const routes = {
  ...recordRoutes(roomRecord, ['create', 'update', 'enable', 'disable']),
  isEnabled: route({
    method: 'GET',
    path: '/v1/planner/rooms/isEnabled/{id}',
    summary: 'ask whether a room is enabled',
    policy: 'planner',
    effect: 'read',
    input: byId,
    output: z.boolean(),
  }),
  ofShipTo: route({
    method: 'GET',
    path: '/v1/planner/rooms/byShipToIdAndSoldTo',
    summary: 'list the enabled rooms that an order for a ship-to can use',
    policy: 'planner',
    effect: 'read',
    /** Rooms belong to the ship-to. The sold-to stands in only when no ship-to is given. */
    input: z.strictObject({ shipToId: whole.optional(), soldToId: whole.optional() }),
    output: z.array(room),
  }),
};
