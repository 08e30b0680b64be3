import type { Generated, Selectable } from 'kysely';
import type { Role } from '../../domain/access/roles.ts';
import type { CustomerType } from '../../domain/master-data/customers.ts';
import type { Region } from '../../domain/master-data/regions.ts';
import type { CapacityUnit, VolumeUnit } from '../../domain/master-data/rooms.ts';
import type { Basis, MaterialType } from '../../domain/materials/calculation.ts';
import type { Formulation, Level } from '../../domain/materials/formulations.ts';
import type { sequences } from '../../domain/orders/input.ts';
import type { OrderType } from '../../domain/orders/types.ts';
import type { Flag, Hundredths, Instant, Json } from './values.ts';

interface Versioned {
  id: Generated<number>;
  version: Generated<number>;
}

interface Address {
  street: string | null;
  postalCode: string | null;
  city: string | null;
  state: string | null;
  countryCode: string;
  /** The country's, repeated so that a list needs no join. */
  region: Region;
}

/** The tables as the newest migration leaves them. A column named `...Key` holds folded text. */
export interface Tables {
  meta: { key: string; value: string };
  settings: { key: string; value: string };
  counters: { name: string; value: number };

  countries: {
    code: string;
    version: Generated<number>;
    name: string;
    region: Region;
    timezones: Json;
    languages: Json;
    flags: Json;
    salesOrg: string | null;
  };
  crops: { id: Generated<number>; name: string };
  materials: Versioned & {
    number: string;
    name: string;
    materialType: MaterialType;
    formulation: Formulation | null;
    contentSize: string;
    unit: string;
    basis: Basis;
    enabled: Flag;
  };
  /** The items that a use rate picks from. */
  rates: Versioned & { formulation: Formulation; name: string; gramsPerM3: string; basis: Basis };
  cropCountries: Versioned & { cropId: number; countryCode: string };
  useRates: { cropCountryId: number; rateId: number; level: Level | null };

  providers: Versioned & Address & { plant: string; name: string; nameKey: string; salesOrg: string | null };
  customers: Versioned &
    Address & {
      number: string | null;
      name: string;
      name2: string | null;
      nameKey: string;
      searchKey: string;
      type: CustomerType;
      code: string | null;
      /** SAP's ADRNR, which joins the extract that holds `code`. */
      addressNumber: string | null;
      phone: string | null;
      language: string | null;
      enabled: Flag;
      /** An import enables again only what an import disabled: 1 for the deletion flag, plus 2 for the order block. */
      disabledBySap: Generated<number>;
      blockSync: Generated<Flag>;
      defaultProviderId: number | null;
      seasonPass: string | null;
      seasonPassFrom: string | null;
      seasonPassTo: string | null;
      seasonPassProducts: Generated<Json>;
    };
  /** An import replaces the links that it made, and leaves those made by hand. */
  customerProviders: { customerId: number; providerId: number; imported: Flag };
  rooms: Versioned & {
    shipToId: number;
    number: number | null;
    name: string;
    nameKey: string;
    volume: Hundredths;
    unit: VolumeUnit;
    capacity: Hundredths | null;
    capacityUnit: CapacityUnit | null;
    roomComments: string | null;
    enabled: Flag;
  };

  users: Versioned & {
    username: string;
    firstname: string;
    lastname: string;
    nameKey: string;
    role: Role;
    region: Region;
    licenseNumber: string | null;
    enabled: Flag;
    /** Null when nobody has set one: the user cannot sign in. */
    passwordHash: string | null;
    passwordSetAt: Instant | null;
  };
  userProviders: { userId: number; providerId: number };
  userCountries: { userId: number; countryCode: string };
  tokens: { id: Generated<number>; hash: string; userId: number; createdAt: Instant; expiresAt: Instant };

  orders: Versioned & {
    number: number;
    type: OrderType;
    status: number;
    season: string;
    region: Region;
    countryCode: string;
    providerId: number;
    soldToId: number;
    shipToId: number;
    roomId: number | null;
    roomVolume: Hundredths | null;
    roomUnit: VolumeUnit | null;
    cropId: number | null;
    formulation: Formulation | null;
    level: Level | null;
    timezone: string;
    applicationAt: Instant | null;
    applicationOffset: number | null;
    applicationDay: string | null;
    validationAt: Instant | null;
    validationOffset: number | null;
    completedAt: Instant | null;
    completedOffset: number | null;
    completedDay: string | null;
    applicatorId: number | null;
    validatorId: number | null;
    language: string;
    sequence: (typeof sequences)[number] | null;
    parentOrderNumber: number | null;
    searchKey: string;
    details: Json;
    calculation: Json | null;
  };
  orderHistory: {
    id: Generated<number>;
    orderId: number;
    at: Instant;
    /** As it was then: history outlives a renamed user. */
    username: string;
    action: string;
    reason: string | null;
    changes: Json;
  };

  imports: { id: Generated<number>; kind: string; at: Instant; username: string; report: Json };
}

export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;
