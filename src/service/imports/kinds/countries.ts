import { decideCountry } from '../../../domain/imports/countries.ts';
import { groupRows, withoutKey } from '../../../domain/imports/decision.ts';
import type { Country } from '../../../domain/master-data/countries.ts';
import { loadCountries } from '../../countries/read.ts';
import type { Importer } from '../importer.ts';

export const countries: Importer<'countries', Country> = {
  kind: 'countries',
  async compare({ salesOrgs }, tx) {
    const stored = await loadCountries(tx);
    const { groups, keyless } = groupRows(salesOrgs, ({ values }) => values.countryCode);
    return {
      stored: stored.size,
      decisions: [[...groups].map(([code, rows]) => decideCountry(code, rows, stored)), keyless.map(withoutKey)],
      async write(changes) {
        for (const { after } of changes) {
          await tx
            .updateTable('countries')
            .set((row) => ({ salesOrg: after.salesOrg, version: row('version', '+', 1) }))
            .where('code', '=', after.code)
            .execute();
        }
      },
    };
  },
};
