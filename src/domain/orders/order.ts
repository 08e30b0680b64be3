import type { Role } from '../access/roles.ts';
import type { Moment } from '../days.ts';
import type { Country } from '../master-data/countries.ts';
import type { CustomerType } from '../master-data/customers.ts';
import type { CapacityUnit, VolumeUnit } from '../master-data/rooms.ts';
import type { Calculation, MaterialLine } from '../materials/calculation.ts';
import type { Formulation, Level } from '../materials/formulations.ts';
import type { TreatmentValues } from '../materials/treatment-fields.ts';
import type { OrderDetails } from './details.ts';
import type { Place } from './features.ts';
import type { Sequence, SpecialProcess } from './lists.ts';
import type { OrderType } from './types.ts';

export interface Named {
  id: number;
  name: string;
}

export interface OrderCustomer extends Named {
  type: CustomerType;
  enabled: boolean;
  providerIds: number[];
  countryCode: string;
  state: string | null;
  language: string | null;
  /** Its contact and payer, which a new order starts with. */
  usual?: OrderDetails;
}

interface RoomSize {
  volume: string;
  unit: VolumeUnit;
  capacity: string | null;
  capacityUnit: CapacityUnit | null;
}

export interface OrderRoom extends Named, RoomSize {
  enabled: boolean;
}

export interface Assignee {
  id: number;
  username: string;
  role: Role;
  enabled: boolean;
  providerIds: number[];
}

/** The records that an order refers to, as they are now. */
export interface OrderRecords {
  provider: Named | null;
  soldTo: OrderCustomer | null;
  shipTo: OrderCustomer | null;
  /** The ship-to's country, which decides the rules. */
  country: Country | null;
  room: OrderRoom | null;
  crop: Named | null;
  applicator: Assignee | null;
  validator: Assignee | null;
  accountManager: (Named & { enabled: boolean }) | null;
}

/** What was worked out for an order. It stays as it was saved until one of its inputs is changed. */
export interface Dose {
  formulation: Formulation | null;
  level: Level | null;
  calculation: Calculation | null;
  /** The room as it was then. */
  dosedRoom: RoomSize | null;
}

/** An order as its rules see it. Anything may be missing until `validateOrder` has passed it. */
export interface OrderDraft extends OrderRecords, Dose {
  type: OrderType | null;
  language: string;
  timezone: string;
  application: Moment | null;
  validation: Moment | null;
  sequence: Sequence | null;
  parentOrderNumber: number | null;
  specialProcess: SpecialProcess | null;
  externalOrigin: string | null;
  externalId: string | null;
  details: OrderDetails;
  treatment: Omit<TreatmentValues, 'materials'>;
  /** Materials entered by hand. They take the place of the calculated ones. */
  edited: MaterialLine[] | null;
}

/** An order that has come far enough for its form to be known. */
export type PlacedOrder = OrderDraft & Place & { country: Country };

export function isPlaced(order: OrderDraft): order is PlacedOrder {
  return order.type !== null && order.country !== null;
}
