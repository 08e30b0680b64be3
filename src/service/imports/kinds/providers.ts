import { wholeCompany } from '../../../domain/access/scope.ts';
import { groupRows, withoutKey } from '../../../domain/imports/decision.ts';
import { decideProvider, type ImportedProvider } from '../../../domain/imports/providers.ts';
import { fold } from '../../../domain/text.ts';
import { loadCountries } from '../../countries/read.ts';
import { providersIn } from '../../db/scoped.ts';
import { inBatches } from '../../db/values.ts';
import type { Importer } from '../importer.ts';
import { storeRows } from '../store.ts';

export const providers: Importer<'providers', ImportedProvider> = {
  kind: 'providers',
  fieldColumns: { region: 'countryCode' },
  async compare({ plants }, { db: tx }) {
    const countries = await loadCountries(tx);
    const stored = await providersIn(tx, wholeCompany).selectAll().execute();
    const byPlant = new Map(stored.map((provider) => [provider.plant, provider]));
    const { groups, keyless } = groupRows(plants, ({ values }) => values.plant);
    return {
      stored: stored.length,
      decisions: inBatches([
        ...[...groups].map(([plant, rows]) => decideProvider(plant, rows, byPlant.get(plant), countries)),
        ...keyless.map(withoutKey),
      ]),
      bulk: {
        table: 'providers',
        write: (changes) =>
          storeRows(
            tx,
            'providers',
            changes.map(({ after }) => ({ ...after, nameKey: fold(after.name) })),
          ),
      },
    };
  },
};
