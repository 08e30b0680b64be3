import type { Customer } from '../../api/routes/customers.ts';
import type { Scope } from '../../domain/access/scope.ts';
import { accountGroupOf, sapNumber } from '../../domain/master-data/customers.ts';
import { fold } from '../../domain/text.ts';
import { addressOf } from '../address.ts';
import { isAmong } from '../db/conditions.ts';
import type { Reader } from '../db/database.ts';
import { customersIn, providersIn } from '../db/scoped.ts';
import type { Row } from '../db/tables.ts';
import { fromJson } from '../db/values.ts';
import { type Finder, mostCandidates, theOne } from '../references.ts';

/** By SAP number, else by exact name. */
export function customerFinder(db: Reader, scope: Scope): Finder<Row<'customers'>> {
  return async (reference) => {
    const customers = customersIn(db, scope).selectAll().orderBy('id').limit(mostCandidates);
    let found = await (typeof reference === 'string'
      ? customers.where('number', '=', sapNumber(reference))
      : customers.where('id', '=', reference.id)
    ).execute();
    if (found.length === 0 && typeof reference === 'string')
      found = await customers.where('nameKey', '=', fold(reference)).execute();
    return theOne(reference, found, {
      noun: 'customer',
      describe: ({ number, name, city }) => [number, name, city && `(${city})`].filter(Boolean).join(' '),
      mend: 'Give an SAP number or an exact name; "planner search" finds both.',
    });
  };
}

/** A customer that several providers share shows each caller only the providers within their reach. */
export async function presentCustomers(db: Reader, scope: Scope, rows: Row<'customers'>[]): Promise<Customer[]> {
  const links = await providersIn(db, scope)
    .innerJoin('customerProviders', 'customerProviders.providerId', 'providers.id')
    .select(['customerId', 'providers.id', 'providers.name', 'providers.plant'])
    .where(
      isAmong(
        'customerId',
        rows.map(({ id }) => id),
      ),
    )
    .orderBy('providers.plant')
    .execute();
  const providersOf = new Map<number, Customer['providers']>(rows.map(({ id }) => [id, []]));
  for (const { customerId, ...provider } of links) providersOf.get(customerId)?.push(provider);

  return rows.map((row) => {
    const providers = providersOf.get(row.id) ?? [];
    return {
      id: row.id,
      version: row.version,
      number: row.number,
      name: row.name,
      name2: row.name2,
      code: row.code,
      type: row.type,
      accountGroup: accountGroupOf(row.type),
      enabled: row.enabled === 1,
      awpUpdate: row.blockSync === 1,
      region: row.region,
      address: addressOf(row),
      phone: row.phone,
      language: row.language,
      providers,
      defaultProviderId: providers.find(({ id }) => id === row.defaultProviderId)?.id ?? null,
      seasonPass: row.seasonPass,
      seasonPassFrom: row.seasonPassFrom,
      seasonPassTo: row.seasonPassTo,
      seasonPassProducts: fromJson(row.seasonPassProducts),
    };
  });
}
