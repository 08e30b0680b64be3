import type { Generated } from 'kysely';
import type { CustomerType } from '../../../domain/master-data/customers.ts';
import type { CapacityUnit, VolumeUnit } from '../../../domain/master-data/rooms.ts';
import type { OrderType } from '../../../domain/orders/types.ts';
import type { Flag, Hundredths, Json } from '../values.ts';

import type { Address, Versioned } from './columns.ts';

export interface CustomerTables {
  providers: Versioned &
    Address & {
      plant: string;
      name: string;
      nameKey: string;
      salesOrg: string | null;
      number: string | null;
      plantName: string | null;
      fsrCode: string | null;
      srvOrgCode: string | null;
      vatId: string | null;
      blockSync: Generated<Flag>;
      emails: Generated<Json>;
      missingChecklistEmails: Generated<Json>;
      ecofogDistributionEmails: Generated<Json>;
    };
  /** The countries that a provider serves besides the one it is in. */
  providerCountries: { providerId: number; countryCode: string };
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
      soldToEmails: Generated<Json>;
      shipToEmails: Generated<Json>;
      payerName: string | null;
      payerNumber: string | null;
      consignment: Generated<Flag>;
    };
  /** An import replaces the links that it made, and leaves those made by hand. */
  customerProviders: {
    customerId: number;
    providerId: number;
    /** What the provider serves the customer as, when that is less than the customer's own type. */
    type: CustomerType | null;
    imported: Flag;
  };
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
  contacts: Versioned & {
    customerId: number;
    number: string | null;
    firstname: string | null;
    lastname: string | null;
    phone: string | null;
    customerPO: string | null;
    nameKey: string;
    searchKey: string;
    enabled: Flag;
  };
  accountManagers: Versioned & { number: string; name: string; nameKey: string; email: string | null; enabled: Flag };
  /** A null stands for any product, sold-to or ship-to. */
  determinations: Versioned & {
    productType: OrderType | null;
    soldToId: number | null;
    shipToId: number | null;
    accountManagerId: number;
  };
  /** CURRENT is a row too. An order holds its season's `name`. */
  seasons: Versioned & { name: string; nameKey: string };
}
