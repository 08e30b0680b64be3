import type { Customer } from '../../api/routes/customers.ts';
import type { Scope } from '../../domain/access/scope.ts';
import { servedAs } from '../../domain/master-data/customer-providers.ts';
import { accountGroupOf, sapNumber } from '../../domain/master-data/customers.ts';
import { fold } from '../../domain/text.ts';
import { addressOf } from '../address.ts';
import { isAmong } from '../db/conditions.ts';
import type { Reader } from '../db/database.ts';
import { customersIn, providersIn } from '../db/scoped.ts';
import type { Row } from '../db/tables.ts';
import { fromJson } from '../db/values.ts';
import { type Finder, idIn, idsOf, mostCandidates, theOne } from '../references.ts';

/** By SAP number, else by exact name. `id:7` is the id 7, for a customer that has no number and shares its name. */
export function customerFinder(db: Reader, scope: Scope): Finder<Row<'customers'>> {
  return async (reference) => {
    const customers = customersIn(db, scope).selectAll().orderBy('id').limit(mostCandidates);
    let found = await (typeof reference === 'string'
      ? customers.where('number', '=', sapNumber(reference))
      : customers.where('id', '=', reference.id)
    ).execute();
    if (found.length === 0 && typeof reference === 'string')
      found = await customers.where('nameKey', '=', fold(reference)).execute();
    if (found.length === 0 && typeof reference === 'string' && reference.startsWith('id:'))
      found = await customers.where('id', '=', idIn(reference.slice(3))).execute();
    return theOne(reference, found, {
      noun: 'customer',
      describe: ({ id, number, name, city }) =>
        [number ?? `id:${id}`, name, city && `(${city})`].filter(Boolean).join(' '),
      mend: 'Give an SAP number or an exact name; "planner search" finds both.',
    });
  };
}

/** A customer that several providers share shows each caller only the providers within their reach. */
export async function presentCustomers(db: Reader, scope: Scope, rows: Row<'customers'>[]): Promise<Customer[]> {
  const ofThese = isAmong('customerId', idsOf(rows));
  const links = await providersIn(db, scope)
    .innerJoin('customerProviders', 'customerProviders.providerId', 'providers.id')
    .select(['customerId', 'providers.id', 'providers.name', 'providers.plant', 'customerProviders.type'])
    .where(ofThese)
    .orderBy('providers.plant')
    .execute();
  const linksOf = new Map<number, typeof links>(rows.map(({ id }) => [id, []]));
  for (const link of links) linksOf.get(link.customerId)?.push(link);

  // Newest first, so that the oldest is the one that the map keeps.
  const contacts = await db
    .selectFrom('contacts')
    .select(['customerId', 'id', 'number', 'firstname', 'lastname', 'phone', 'customerPO'])
    .where(ofThese)
    .where('enabled', '=', 1)
    .orderBy('id', 'desc')
    .execute();
  const contactOf = new Map(contacts.map(({ customerId, ...contact }) => [customerId, contact]));

  return rows.map((row) => {
    const providers = (linksOf.get(row.id) ?? []).map(({ customerId: _, ...link }) => ({
      ...link,
      type: servedAs(link, row.type),
    }));
    const defaultProvider = providers.find(({ id }) => id === row.defaultProviderId);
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
      defaultProviderId: defaultProvider?.id ?? null,
      plant: defaultProvider?.plant ?? null,
      seasonPass: row.seasonPass,
      seasonPassFrom: row.seasonPassFrom,
      seasonPassTo: row.seasonPassTo,
      seasonPassProducts: fromJson(row.seasonPassProducts),
      soldToEmailContacts: fromJson(row.soldToEmails),
      shipToEmailContacts: fromJson(row.shipToEmails),
      payerName: row.payerName,
      payerNumber: row.payerNumber,
      consignment: row.consignment === 1,
      contact: contactOf.get(row.id) ?? null,
    };
  });
}
