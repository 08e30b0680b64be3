import { wholeCompany } from '../../../domain/access/scope.ts';
import { decideCustomer } from '../../../domain/imports/customers/decide.ts';
import { customerFieldColumns, type ImportedCustomer } from '../../../domain/imports/customers/record.ts';
import { type Decision, groupRows, withoutKey } from '../../../domain/imports/decision.ts';
import { loadCountries } from '../../countries/read.ts';
import { countOf } from '../../db/conditions.ts';
import type { Reader } from '../../db/database.ts';
import { customersIn, providersIn } from '../../db/scoped.ts';
import { inBatches } from '../../db/values.ts';
import type { Importer } from '../importer.ts';
import { customerStore } from './customer-store.ts';

export const customers: Importer<'customers', ImportedCustomer> = {
  kind: 'customers',
  fieldColumns: customerFieldColumns,
  async compare(rows, { db: tx, now }) {
    const kna1 = groupRows(rows.kna1, ({ values }) => values.number);
    const adrc = groupRows(rows.adrc, ({ values }) => values.address);
    const knvv = groupRows(rows.knvv, ({ values }) => values.number);
    const contracts = groupRows(rows.contracts, ({ values }) => values.number);
    const numbers = new Set([
      ...kna1.groups.keys(),
      ...knvv.groups.keys(),
      ...contracts.groups.keys(),
      ...(await customersAt(tx, adrc.groups)),
    ]);
    const store = await customerStore(tx);
    const lookups = {
      countries: await loadCountries(tx),
      plants: store.plants,
      addresses: adrc.groups,
      today: now.toISOString().slice(0, 10),
    };

    async function* decisions(): AsyncIterable<Decision<ImportedCustomer>[]> {
      yield [kna1, adrc, knvv, contracts].flatMap(({ keyless }) => keyless.map(withoutKey));
      for (const batch of inBatches([...numbers])) {
        const stored = await store.load(batch);
        yield batch.map((number) => {
          const own = {
            kna1: kna1.groups.get(number) ?? [],
            knvv: knvv.groups.get(number) ?? [],
            contracts: contracts.groups.get(number) ?? [],
          };
          return decideCustomer(number, own, stored.get(number), lookups);
        });
      }
    }
    return {
      stored: await countOf(customersIn(tx, wholeCompany)),
      decisions: decisions(),
      bulk: { table: 'customers', write: store.write },
    };
  },
  async template({ db }) {
    const providers = await providersIn(db, wholeCompany).select('plant').orderBy('plant').execute();
    const plants = providers.map(({ plant }) => plant);
    return plants[0] ? { example: { plant: plants[0] }, choices: { plant: plants } } : {};
  },
};

/** The numbers of the stored customers that have one of these addresses. */
async function customersAt(db: Reader, addresses: ReadonlyMap<string, unknown>): Promise<string[]> {
  if (addresses.size === 0) return [];
  const all = await customersIn(db, wholeCompany).select(['number', 'addressNumber']).orderBy('id').execute();
  return all.flatMap(({ number, addressNumber }) => (number && addresses.has(addressNumber ?? '') ? number : []));
}
