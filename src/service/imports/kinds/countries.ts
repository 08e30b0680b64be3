import { sql } from 'kysely';
import { decideCountry } from '../../../domain/imports/countries.ts';
import { groupRows, withoutKey } from '../../../domain/imports/decision.ts';
import type { Change } from '../../../domain/imports/ledger.ts';
import type { Country } from '../../../domain/master-data/countries.ts';
import { countryOf, loadCountries } from '../../countries/read.ts';
import type { Writer } from '../../db/database.ts';
import type { Importer } from '../importer.ts';

export const countries: Importer<'countries', Country> = {
  kind: 'countries',
  async compare({ salesOrgs }, { db: tx }) {
    const all = await tx.selectFrom('countries').selectAll().execute();
    const stored = new Map(all.map((row) => [row.code, { ...countryOf(row), id: row.id }]));
    const { groups, keyless } = groupRows(salesOrgs, ({ values }) => values.countryCode);
    return {
      stored: stored.size,
      decisions: [[...groups].map(([code, rows]) => decideCountry(code, rows, stored)), keyless.map(withoutKey)],
      bulk: { table: 'countries', write: (changes) => storeSalesOrgs(tx, changes) },
    };
  },
  async template({ db }) {
    // Every country is a real one, so an example that is left in should change nothing.
    const known = [...(await loadCountries(db)).values()].find(({ salesOrg }) => salesOrg);
    return known?.salesOrg ? { example: { countryCode: known.code, salesOrg: known.salesOrg } } : {};
  },
};

async function storeSalesOrgs(tx: Writer, changes: Change<Country>[]): Promise<void> {
  const codes = changes.map(({ after }) => after.code);
  const cases = changes.map(({ after }) => sql`when ${after.code} then ${after.salesOrg}`);
  await tx
    .updateTable('countries')
    .set((row) => ({ salesOrg: sql`case code ${sql.join(cases, sql` `)} end`, version: row('version', '+', 1) }))
    .where('code', 'in', codes)
    .execute();
}
