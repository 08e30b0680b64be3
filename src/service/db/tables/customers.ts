import type { Generated } from 'kysely';
import type { CustomerType } from '../../../domain/master-data/customers.ts';
import type { CapacityUnit, VolumeUnit } from '../../../domain/master-data/rooms.ts';
import type { Flag, Hundredths, Json } from '../values.ts';

import type { Address, Versioned } from './columns.ts';

export interface CustomerTables {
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
}
