import * as z from 'zod';
import * as field from '../../domain/field-kinds.ts';
import { regionFilter } from '../../domain/master-data/regions.ts';
import { capacityUnits, volumeUnits } from '../../domain/master-data/rooms.ts';
import { pageInput, pageOf } from '../paging.ts';
import { route } from '../route.ts';
import { address, optionalNumber, optionalText } from '../schemas.ts';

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

export const roomFilters = {
  customers: field.many(
    field.reference({ label: 'Customer', help: 'SAP number or exact name', flag: 'customer', placeholder: 'CUSTOMER' }),
  ),
  customersIds: field.many(field.id('Customer ids')),
  name: field.text({ label: 'Name', help: 'any part of it' }),
  enabled: field.boolean({ label: 'Enabled' }),
  region: regionFilter,
};
export const roomSorts = ['number', 'name', 'volume', 'customer'] as const;

export const routes = {
  page: route({
    method: 'POST',
    path: '/v1/planner/rooms/page',
    summary: 'list rooms',
    policy: 'planner',
    effect: 'read',
    paged: true,
    input: pageInput(roomFilters, roomSorts),
    output: pageOf(room),
  }),
};
