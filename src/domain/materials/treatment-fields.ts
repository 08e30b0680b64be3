import * as field from '../field-kinds.ts';
import type { ValuesOf } from '../fields.ts';
import type { Country } from '../master-data/countries.ts';
import { type CapacityUnit, roomFields, type VolumeUnit } from '../master-data/rooms.ts';
import * as nested from '../nested-fields.ts';
import type { Named } from '../orders/order.ts';
import type { OrderType } from '../orders/types.ts';
import { binWeightField } from './bins.ts';
import { formulationField, levelField } from './formulations.ts';
import { quantity } from './quantity.ts';

export const mostMaterials = 10;
export const tooManyMaterials = `${mostMaterials} materials max allowed`;

const binLines = { label: 'Bin sizes', max: 5, tooMany: 'Max size reached.' };
const numberBinsRoom = field.integer({ label: 'Number of bins', min: 1, max: 100_000 });

export const materialLineFields = {
  material: field.reference({ label: 'Material', help: 'its number or name', required: true }),
  quantity: quantity({ label: 'Quantity', required: true, places: 3, max: 1_000_000 }),
  batchNumber: field.text({ label: 'Batch number' }),
};
export type MaterialLineValues = ValuesOf<typeof materialLineFields>;

const actimistFields = {
  type: field.choice(['FDL', 'PYR', 'ACADEMY', 'ACTIMIST'], { label: 'Material type' }),
  region: field.choice(['EAST', 'WEST'], { label: 'Region' }),
  binsSizes: nested.rows(
    {
      averageBushelWeight: binWeightField,
      bushelsPerBin: field.decimal({ label: 'Bushels per bin', places: 2, max: 100 }),
      numberBinsRoom,
      dpaVariety: field.text({ label: 'Variety', help: 'or its variety group', placeholder: 'NAME' }),
    },
    binLines,
  ),
};

const ecoFogFields = {
  type: field.choice(['FDL', 'PYR', 'DPA'], { label: 'EcoFog type', help: 'the product of a line that names none' }),
  binsSizes: nested.rows(
    {
      materialType: field.choice(['FDL', 'PYR', 'DPA', 'ETH', 'TBZ'], { label: 'Product' }),
      averageBushelWeight: binWeightField,
      label: field.text({ label: 'Bin name' }),
      numberBinsRoom,
      rate: quantity({ label: 'Dose', help: 'in mL/400kg for FDL, else in mL/1000kg', places: 3, max: 1000 }),
    },
    binLines,
  ),
  ecoFogRate: field.choice(['LOW', 'HIGH'], { label: 'DPA rate', placeholder: 'LEVEL' }),
};

/** The keys of the order input that say what is applied. */
export const treatmentFields = {
  formulation: formulationField,
  rate: levelField,
  actimist: nested.group(actimistFields, {
    label: 'ActiMist and DPA bins',
    help: 'such as {"type":"FDL","region":"WEST","binsSizes":[{"numberBinsRoom":900}]}',
  }),
  ecoFog: nested.group(ecoFogFields, {
    label: 'EcoFog bins',
    help: 'such as {"type":"PYR","binsSizes":[{"averageBushelWeight":400,"numberBinsRoom":900}]}',
  }),
  xedathaneRate: quantity({ label: 'Xedathane rate', help: "in the material's unit a ton", places: 4, max: 1000 }),
  xedathaneEstimatedTons: field.decimal({ label: 'Estimated tons', places: 2, max: 100_000 }),
  xedathaneCapacityNotUsed: field.boolean({ label: 'Also treat part of the capacity not used' }),
  xedathanePercentageToBeUsed: field.decimal({
    label: 'Percentage to be used',
    help: 'of the capacity not used',
    places: 2,
    max: 100,
  }),
  roomCapacity: field.decimal({ label: 'Room capacity', help: "by default the room's", places: 2, max: 1_000_000 }),
  roomCapacityUnit: { ...roomFields.capacityUnit, label: 'Room capacity unit' },
  harvistaType: field.choice(['PAILS', 'KITS', 'POUCHES'], { label: 'Harvista type' }),
  materials: nested.rows(materialLineFields, {
    label: 'Materials entered by hand',
    help: 'such as [{"material":"SAMPLE-01","quantity":2,"batchNumber":"B7"}]',
    max: mostMaterials,
    tooMany: tooManyMaterials,
  }),
};
export type TreatmentValues = ValuesOf<typeof treatmentFields>;
export type TreatmentKey = keyof typeof treatmentFields;
export const treatmentKeys = Object.keys(treatmentFields) as TreatmentKey[];

export interface Treatment {
  type: OrderType;
  country: Pick<Country, 'code' | 'region'>;
  crop: Named | null;
  room: { volume: string; unit: VolumeUnit; capacity: string | null; capacityUnit: CapacityUnit | null } | null;
  values: TreatmentValues;
  hasApplicator?: boolean;
  /** The order's add-ons. Each is dosed from `values.actimist`, when that is given. */
  isActiMist?: boolean | null;
  isDpaFog?: boolean | null;
}

/** The order's own capacity beats the room's. Without a unit it is in the room's, else in bins. */
export function capacityOf({ values, room }: Treatment): { amount: string; inTons: boolean } | null {
  const amount = values.roomCapacity ?? room?.capacity;
  const unit = (values.roomCapacity && values.roomCapacityUnit) || room?.capacityUnit;
  return amount && Number(amount) > 0 ? { amount, inTons: unit === 'TONS' } : null;
}
