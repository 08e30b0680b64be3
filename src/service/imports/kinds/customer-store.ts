import { wholeCompany } from '../../../domain/access/scope.ts';
import type { ImportedCustomer, StoredCustomer } from '../../../domain/imports/customers/record.ts';
import { groupRows } from '../../../domain/imports/decision.ts';
import type { Change } from '../../../domain/imports/ledger.ts';
import { customerKeys } from '../../../domain/master-data/customers.ts';
import { isAmong } from '../../db/conditions.ts';
import type { Writer } from '../../db/database.ts';
import { inserter } from '../../db/inserter.ts';
import { customersIn, providersIn } from '../../db/scoped.ts';
import { flag, fromJson, inBatches } from '../../db/values.ts';
import { type RowToStore, storeRows } from '../store.ts';

/** The bits of `disabledBySap`. */
const bits = { deletionFlag: 1, orderBlock: 2 };

interface CustomerStore {
  /** The id of each plant's provider. */
  plants: ReadonlyMap<string, number>;
  load(numbers: string[]): Promise<Map<string, StoredCustomer>>;
  write(changes: Change<ImportedCustomer>[]): Promise<void>;
}

/** Customers as an import sees them, a batch at a time. */
export async function customerStore(tx: Writer): Promise<CustomerStore> {
  const providers = await providersIn(tx, wholeCompany).select(['id', 'plant']).execute();
  const plants = new Map(providers.map(({ id, plant }) => [plant, id]));
  const plantOf = new Map<number | null, string>(providers.map(({ id, plant }) => [id, plant]));
  const insertNew = inserter(tx, 'customers');

  async function load(numbers: string[]): Promise<Map<string, StoredCustomer>> {
    const rows = await customersIn(tx, wholeCompany).selectAll().where(isAmong('number', numbers)).execute();
    if (rows.length === 0) return new Map();
    const ids = rows.map(({ id }) => id);
    const links = await tx.selectFrom('customerProviders').selectAll().where('customerId', 'in', ids).execute();
    const linksOf = groupRows(links, ({ customerId }) => customerId).groups;
    const plantsOf = (some: typeof links) => some.flatMap(({ providerId }) => plantOf.get(providerId) ?? []).sort();

    return new Map(
      rows.map((row) => {
        const own = linksOf.get(row.id) ?? [];
        const customer = {
          ...row,
          number: row.number ?? '',
          enabled: row.enabled === 1,
          deletionFlag: (row.disabledBySap & bits.deletionFlag) > 0,
          orderBlock: (row.disabledBySap & bits.orderBlock) > 0,
          providers: plantsOf(own),
          defaultProvider: plantOf.get(row.defaultProviderId) ?? null,
          seasonPassProducts: fromJson<string[]>(row.seasonPassProducts),
        };
        const plantsAddedByHand = plantsOf(own.filter(({ imported }) => !imported));
        return [customer.number, { customer, blockSync: row.blockSync === 1, plantsAddedByHand }];
      }),
    );
  }

  async function write(changes: Change<ImportedCustomer>[]): Promise<void> {
    const rows = changes.map(({ after }) => rowOf(after, plants));
    await storeRows(tx, 'customers', rows, insertNew);
    const relinked = changes.filter(({ before, after }) => String(before?.providers ?? []) !== String(after.providers));
    if (relinked.length > 0) await replaceLinks(relinked.map(({ after }) => after));
  }

  async function replaceLinks(customers: ImportedCustomer[]): Promise<void> {
    const byNumber = new Map<string | null, ImportedCustomer>(customers.map((each) => [each.number, each]));
    const stored = await customersIn(tx, wholeCompany)
      .select(['id', 'number'])
      .where('number', 'in', [...byNumber.keys()])
      .execute();
    const ids = stored.map(({ id }) => id);
    await tx.deleteFrom('customerProviders').where('customerId', 'in', ids).where('imported', '=', 1).execute();

    const links = stored.flatMap(({ id, number }) =>
      (byNumber.get(number)?.providers ?? [])
        .flatMap((plant) => plants.get(plant) ?? [])
        .map((providerId) => ({ customerId: id, providerId, imported: flag(true) })),
    );
    for (const batch of inBatches(links)) {
      await tx
        .insertInto('customerProviders')
        .values(batch)
        // A link made by hand is still there, and stays one.
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
  }

  return { plants, load, write };
}

function rowOf(customer: ImportedCustomer, plants: CustomerStore['plants']): RowToStore<'customers'> {
  const { nameKey, searchKey } = customerKeys(customer);
  return {
    id: customer.id,
    version: customer.version,
    number: customer.number,
    name: customer.name,
    name2: customer.name2,
    nameKey,
    searchKey,
    type: customer.type,
    code: customer.code,
    addressNumber: customer.addressNumber,
    phone: customer.phone,
    language: customer.language,
    street: customer.street,
    postalCode: customer.postalCode,
    city: customer.city,
    state: customer.state,
    countryCode: customer.countryCode,
    region: customer.region,
    enabled: flag(customer.enabled),
    disabledBySap: (customer.deletionFlag ? bits.deletionFlag : 0) | (customer.orderBlock ? bits.orderBlock : 0),
    defaultProviderId: plants.get(customer.defaultProvider ?? '') ?? null,
    seasonPass: customer.seasonPass,
    seasonPassFrom: customer.seasonPassFrom,
    seasonPassTo: customer.seasonPassTo,
    seasonPassProducts: JSON.stringify(customer.seasonPassProducts),
  };
}
