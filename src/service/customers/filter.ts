import type { Reference } from '../../domain/fields.ts';
import type { Region } from '../../domain/master-data/regions.ts';
import { countryCodesOf } from '../countries/read.ts';
import { allOf, type Condition, oneOf } from '../db/conditions.ts';
import { customerOfProviders, inRegion } from '../db/scoped.ts';
import type { ReadContext } from '../handlers.ts';
import { providerIdsOf } from '../providers/read.ts';
import { idsOf, References } from '../references.ts';
import { customerFinder } from './read.ts';

interface OwnerFilter {
  customers?: Reference[] | null;
  customersIds?: number[] | null;
  providers?: Reference[] | null;
  providersIds?: number[] | null;
  countries?: string[] | null;
  region?: Region | 'all' | null;
}

/** For a list of what customers own, joined with `customers`: whose rooms or contacts its filter means. */
export async function ownerCondition(filter: OwnerFilter, context: ReadContext): Promise<Condition> {
  const { db, scope, caller } = context;
  const references = new References();
  const customers = await references.many('customers', filter.customers, customerFinder(db, scope));
  const providerIds = await providerIdsOf(filter, references, context);
  const countryCodes = await countryCodesOf(filter, references, db);
  references.refuseUnknown();
  return allOf(
    inRegion('customers.region', filter.region, caller),
    oneOf('customers.id', idsOf(customers, filter.customersIds)),
    providerIds.length > 0 && customerOfProviders(providerIds),
    oneOf('customers.countryCode', countryCodes),
  );
}
