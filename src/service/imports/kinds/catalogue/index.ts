import { shapeErrors } from '../../../../domain/imports/catalogue/rows.ts';
import type { CatalogueRow, RowKind } from '../../../../domain/imports/catalogue/source.ts';
import { type Decision, withoutKey } from '../../../../domain/imports/decision.ts';
import { rejecting } from '../../../../domain/imports/plan.ts';
import { countOf } from '../../../db/conditions.ts';
import type { Importer } from '../../importer.ts';
import { saveGroups } from './groups.ts';
import { saveMaterials } from './materials.ts';
import { saveUseRates } from './rates.ts';
import { catalogueTemplate } from './template.ts';
import { guardUndo } from './undo.ts';

export const catalogue: Importer<'catalogue', object> = {
  kind: 'catalogue',
  async compare({ catalogueList }, context) {
    const sound: Record<RowKind, CatalogueRow[]> = { material: [], rate: [], 'variety group': [] };
    const wrong: Decision<object>[] = [];
    for (const row of catalogueList) {
      const errors = shapeErrors(row);
      if (row.values.kind && errors.length + row.problems.length === 0) sound[row.values.kind].push(row);
      else wrong.push({ ...withoutKey(row), notes: rejecting([row], errors) });
    }
    async function* decisions(): AsyncIterable<Decision<object>[]> {
      yield wrong;
      yield* saveMaterials(sound.material, context);
      yield* saveUseRates(sound.rate, context);
      yield* saveGroups(sound['variety group'], context);
    }
    // Without the sample rates of 249 countries, which would hide the loss of all the real ones from the brake.
    const { db } = context;
    const real = db.selectFrom('useRates').innerJoin('rates', 'rates.id', 'rateId').where('basis', '=', 'catalogue');
    const rated = db.selectFrom('cropCountries').where('id', 'in', real.select('cropCountryId'));
    return { stored: (await countOf(db.selectFrom('materials'))) + (await countOf(rated)), decisions: decisions() };
  },
  template: catalogueTemplate,
  aroundUndo: guardUndo,
};
