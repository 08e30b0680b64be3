import { sql } from 'kysely';
import type { Customer } from '../../api/routes/customers.ts';
import type { Reference } from '../../domain/fields.ts';
import { sapNumber } from '../../domain/master-data/customers.ts';
import { countryFinder } from '../countries/read.ts';
import { allOf, contains, equals, hasFlag, oneOf } from '../db/conditions.ts';
import { byText, readPage, type SortKey } from '../db/paging.ts';
import { customerOfProviders, customersIn, inRegion } from '../db/scoped.ts';
import type { Handlers, ReadContext } from '../handlers.ts';
import { providerFinder } from '../providers/read.ts';
import { idsOf, References, required } from '../references.ts';
import { customerFinder, presentCustomers } from './read.ts';

/** Padded as SAP pads it, so that 99 comes before 100. */
const bySapNumber: SortKey = {
  kind: 'string',
  value: sql`coalesce(substr('0000000000' || customers.number, length(customers.number) + 1), '')`,
};

async function readCustomer(reference: Reference, { db, scope }: ReadContext): Promise<Customer> {
  const row = required(await customerFinder(db, scope)(reference));
  return (await presentCustomers(db, scope, [row]))[0] as Customer;
}

export const handlers: Handlers<'customers'> = {
  async page(input, { db, scope, caller }) {
    const references = new References();
    const providerIds = idsOf(
      await references.many('providers', input.providers, providerFinder(db, scope)),
      input.providersIds,
    );
    await references.many('countries', input.countries, countryFinder(db));
    references.refuseUnknown();
    return readPage(input, {
      matching: customersIn(db, scope).where(
        allOf(
          inRegion('customers.region', input.region, caller),
          input.name && contains('customers.nameKey', input.name),
          input.number && equals('customers.number', sapNumber(input.number)),
          providerIds.length > 0 && customerOfProviders(providerIds),
          oneOf('customers.countryCode', input.countries),
          hasFlag('customers.enabled', input.enabled),
        ),
      ),
      select: (customers) => customers.selectAll(),
      id: 'customers.id',
      sorts: { name: byText('customers.nameKey'), number: bySapNumber, country: byText('customers.countryCode') },
      defaultSort: { field: 'name', dir: 'asc' },
      present: (rows) => presentCustomers(db, scope, rows),
    });
  },

  find: ({ reference }, context) => readCustomer(reference.trim(), context),
  get: (reference, context) => readCustomer(reference, context),
};
