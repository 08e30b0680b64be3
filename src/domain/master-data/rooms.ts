import type { FieldError } from '../errors.ts';
import * as field from '../field-kinds.ts';
import type { ValuesOf } from '../fields.ts';
import { countryShows } from '../orders/features.ts';
import { type CustomerType, isShipTo } from './customers.ts';

export const volumeUnits = ['M3', 'FT3'] as const;
export type VolumeUnit = (typeof volumeUnits)[number];
export const volumeUnitLabels: Record<VolumeUnit, string> = { M3: 'm³', FT3: 'ft³' };

export const capacityUnits = ['TONS', 'BINS', 'BINS_100_120', 'BINS_120_120'] as const;
export type CapacityUnit = (typeof capacityUnits)[number];

const largestQuantity = 100_000_000;

export const roomFields = {
  name: field.text({ label: 'Room name', required: true }),
  volume: field.decimal({ label: 'Volume', required: true, places: 2, max: largestQuantity }),
  unit: field.choice(volumeUnits, { label: 'Unit', aliases: { 'm³': 'M3', 'ft³': 'FT3' } }),
  capacity: field.decimal({
    label: 'Capacity',
    help: '0 means none',
    places: 2,
    max: largestQuantity,
    allowZero: true,
  }),
  capacityUnit: field.choice(capacityUnits, {
    label: 'Capacity unit',
    aliases: { '100x120 Palox': 'BINS_100_120', '120x120 Palox': 'BINS_120_120' },
  }),
  number: field.integer({ label: 'Room number' }),
  roomComments: field.text({ label: 'Comments', max: 2000 }),
  enabled: field.boolean({ label: 'Enabled' }),
};
type RoomValues = ValuesOf<typeof roomFields>;

/** A room that is made or edited from an order must have a capacity. */
export const capacityFromOrder = {
  capacity: field.decimal({ label: 'Capacity', required: true, places: 2, max: largestQuantity }),
  capacityUnit: { ...roomFields.capacityUnit, required: true },
};

export function defaultVolumeUnit(countryCode: string): VolumeUnit {
  return countryShows(countryCode, 'volumeFT3') ? 'FT3' : 'M3';
}

export function roomPlaceErrors(shipTo: { number: string | null; name: string; type: CustomerType }): FieldError[] {
  const message = `Customer ${shipTo.number ?? shipTo.name} is only a sold-to, so it has no rooms.`;
  return isShipTo(shipTo.type) ? [] : [{ field: 'shipTo', message }];
}

/** A capacity of 0 means none, and none has no unit. */
export function settleCapacity({ capacity, capacityUnit }: Pick<RoomValues, 'capacity' | 'capacityUnit'>): {
  capacity: string | null;
  capacityUnit: CapacityUnit | null;
  errors: FieldError[];
} {
  if (!capacity || capacity === '0') return { capacity: null, capacityUnit: null, errors: [] };
  const missing = { field: 'capacityUnit', message: 'If capacity is set, capacity unit is required' };
  return { capacity, capacityUnit: capacityUnit ?? null, errors: capacityUnit ? [] : [missing] };
}
