import { wholeCompany } from '../../../domain/access/scope.ts';
import { utcDay } from '../../../domain/days.ts';
import { decideCustomer } from '../../../domain/imports/customers/decide.ts';
import { customerFieldColumns, type ImportedCustomer } from '../../../domain/imports/customers/record.ts';
import { type Decision, withoutKey } from '../../../domain/imports/decision.ts';
import type { KeyedRows } from '../../../domain/imports/source.ts';
import { loadCountries } from '../../countries/read.ts';
import { countOf } from '../../db/conditions.ts';
import type { Reader } from '../../db/database.ts';
import { customersIn, providersIn } from '../../db/scoped.ts';
import { inBatches } from '../../db/values.ts';
import { deferIndexes } from '../defer-indexes.ts';
import type { Importer } from '../importer.ts';
import { customerStore } from './customer-store.ts';

export const customers: Importer<'customers', ImportedCustomer> = {
  kind: 'customers',
  fieldColumns: customerFieldColumns,
  async compare(_rows, { db: tx, dialect, now }, _options, { kna1, adrc, knvv, contracts }) {
    const count = await countOf(customersIn(tx, wholeCompany));
    const store = await customerStore(tx);
    const lookups = {
      countries: await loadCountries(tx),
      plants: store.plants,
      addresses: adrc,
      today: utcDay(now),
    };

    /** Each once. */
    function* numbers(withAddress: string[]): Iterable<string> {
      yield* kna1.keys();
      for (const number of knvv.keys()) if (!kna1.has(number)) yield number;
      for (const number of contracts.keys()) if (!kna1.has(number) && !knvv.has(number)) yield number;
      yield* withAddress.filter((number) => ![kna1, knvv, contracts].some((rows) => rows.has(number)));
    }

    async function* decisions(): AsyncIterable<Decision<ImportedCustomer>[]> {
      yield [kna1, adrc, knvv, contracts].flatMap((rows) => rows.get(undefined).map(withoutKey));
      const indexNewRows = await deferIndexes(tx, dialect, 'customers', { mostlyNew: kna1.length > 2 * count });
      for (const batch of inBatches(numbers(await customersAt(tx, adrc)))) {
        const stored = await store.load(batch);
        yield batch.map((number) => {
          const own = { kna1: kna1.get(number), knvv: knvv.get(number), contracts: contracts.get(number) };
          return decideCustomer(number, own, stored.get(number), lookups);
        });
      }
      await indexNewRows();
    }
    return {
      stored: count,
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
async function customersAt(db: Reader, addresses: KeyedRows<unknown>): Promise<string[]> {
  if (addresses.length === 0) return [];
  const all = await customersIn(db, wholeCompany).select(['number', 'addressNumber']).orderBy('id').execute();
  return all.flatMap(({ number, addressNumber }) => (number && addresses.has(addressNumber ?? '') ? number : []));
}
