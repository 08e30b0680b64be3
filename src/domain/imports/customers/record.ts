import type { CustomerType } from '../../master-data/customers.ts';
import type { Stored } from '../decision.ts';
import type { Address } from '../sap-fields.ts';

/** What the four SAP files can say of a customer. */
export interface ImportedCustomer extends Address, Partial<Stored> {
  number: string;
  name: string;
  name2: string | null;
  type: CustomerType;
  phone: string | null;
  addressNumber: string | null;
  language: string | null;
  enabled: boolean;
  /** The two reasons for which SAP has disabled it. Neither is set on a customer that a person disabled. */
  deletionFlag: boolean;
  orderBlock: boolean;
  code: string | null;
  /** The plants of its providers, sorted, with those that were added by hand. */
  providers: string[];
  defaultProvider: string | null;
  seasonPass: string | null;
  seasonPassFrom: string | null;
  seasonPassTo: string | null;
  seasonPassProducts: string[];
}

export interface StoredCustomer {
  customer: ImportedCustomer;
  blockSync: boolean;
  plantsAddedByHand: string[];
}

/** The column behind each field that is not named after its column. */
export const customerFieldColumns = {
  type: 'accountGroup',
  region: 'countryCode',
  providers: 'plant',
  defaultProvider: 'plant',
  seasonPassProducts: 'product',
} satisfies Partial<Record<keyof ImportedCustomer, string>>;
