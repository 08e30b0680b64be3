import type { Role } from '../access/roles.ts';
import type { Moment } from '../days.ts';
import type { Country } from '../master-data/countries.ts';
import type { CustomerType } from '../master-data/customers.ts';
import type { VolumeUnit } from '../master-data/rooms.ts';
import type { Calculation } from '../materials/calculation.ts';
import type { Formulation, Level } from '../materials/formulations.ts';
import type { OrderDetails, sequences } from './input.ts';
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
}

export interface OrderRoom extends Named {
  volume: string;
  unit: VolumeUnit;
  enabled: boolean;
}

export interface Assignee {
  id: number;
  username: string;
  role: Role;
  enabled: boolean;
  providerIds: number[];
}

/** The records that an order refers to. */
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
}

/** An order as its rules see it. Anything may be missing until `validateOrder` has passed it. */
export interface OrderDraft extends OrderRecords {
  type: OrderType | null;
  language: string;
  timezone: string;
  formulation: Formulation | null;
  level: Level | null;
  calculation: Calculation | null;
  application: Moment | null;
  validation: Moment | null;
  sequence: (typeof sequences)[number] | null;
  parentOrderNumber: number | null;
  details: OrderDetails;
}
