import { type RateItem, rateItemRecord } from '../../api/routes/rate-items.ts';
import { basisAfter } from '../../domain/master-data/materials.ts';
import { doseIn, nameOfDose } from '../../domain/master-data/use-rates.ts';
import type { Formulation } from '../../domain/materials/formulations.ts';
import { fold } from '../../domain/text.ts';
import { allOf, contains, equals, isAmong } from '../db/conditions.ts';
import type { Reader } from '../db/database.ts';
import { byNumber, byText, readPage } from '../db/paging.ts';
import type { Row } from '../db/tables.ts';
import type { ReadContext } from '../handlers.ts';
import { orKept } from '../records/edit.ts';
import { recordKind } from '../records/kind.ts';
import { rowsNamed } from '../records/matching.ts';
import { type Finder, idsOf, theOne } from '../references.ts';

export function rateItemFinder(db: Reader, formulation?: Formulation | null): Finder<Row<'rates'>> {
  return async (reference) => {
    const items = db
      .selectFrom('rates')
      .selectAll()
      .where(allOf(equals('formulation', formulation)))
      .orderBy('id');
    return theOne(reference, await rowsNamed(items, 'id', reference, (text) => [equals('nameKey', fold(text))]), {
      noun: formulation ? `${formulation} rate item` : 'rate item',
      describe: (item) => `${item.id} (${item.formulation})`,
      mend: 'See "planner rates items list".',
    });
  };
}

export async function presentRateItems(rows: Row<'rates'>[], { db }: ReadContext): Promise<RateItem[]> {
  const counts = await db
    .selectFrom('useRates')
    .select(({ fn }) => ['rateId', fn.countAll<number>().as('uses')])
    .where(isAmong('rateId', idsOf(rows)))
    .groupBy('rateId')
    .execute();
  const uses = new Map(counts.map((count) => [count.rateId, count.uses]));
  return rows.map(({ id, version, formulation, name, gramsPerM3, basis }) => ({
    ...{ id, version, formulation, name },
    gramsPerM3: Number(gramsPerM3),
    basis,
    uses: uses.get(id) ?? 0,
  }));
}

export const rateItemKind = recordKind({
  described: rateItemRecord,
  table: 'rates',
  finder: ({ db }, { formulation }) => rateItemFinder(db, formulation),
  present: presentRateItems,

  page: (request, context) =>
    readPage(request, {
      matching: context.db
        .selectFrom('rates')
        .where(
          allOf(
            request.name && contains('nameKey', request.name),
            equals('formulation', request.formulation),
            equals('basis', request.basis),
          ),
        ),
      select: (items) => items.selectAll(),
      id: 'id',
      sorts: { name: byText('nameKey'), formulation: byText('formulation'), id: byNumber('id') },
      defaultSort: { field: 'name', dir: 'asc' },
      present: (rows) => presentRateItems(rows, context),
    }),

  async save(edit) {
    const { before, values } = edit;
    const formulation = values.formulation ?? before?.formulation;
    const gramsPerM3 = values.gramsPerM3 ?? before?.gramsPerM3;
    const basis = basisAfter(values.gramsPerM3, before?.gramsPerM3, before?.basis);

    // A name that is a dose follows the dose, so that it never lies.
    const given = orKept(values.name, before?.name);
    const own = before && given === nameOfDose(before.gramsPerM3) ? null : given;
    const name = own ?? (gramsPerM3 && nameOfDose(gramsPerM3));
    if (own && gramsPerM3 && doseIn(fold(own)) && own !== nameOfDose(gramsPerM3)) {
      edit.wrong({ field: 'name', message: 'It would be read as a dose. Leave it out, or add a word.' });
    } else if (basis === 'sample' && name && doseIn(name)) {
      edit.wrong({ field: 'name', message: 'A sample item needs a name. Give one, or confirm the item first.' });
    }
    const nameKey = name ? fold(name) : undefined;
    await edit.unique('name', { formulation, nameKey }, `${formulation} already has an item named ${name}.`);
    await edit.store({ formulation, name, nameKey, gramsPerM3, basis });
  },
});
