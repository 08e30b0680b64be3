import { type MaterialItem, materialRecord } from '../../api/routes/materials.ts';
import { sapNumber } from '../../domain/master-data/customers.ts';
import { basisAfter, impliedFormulation, materialErrors } from '../../domain/master-data/materials.ts';
import { formulations } from '../../domain/materials/formulations.ts';
import { fold } from '../../domain/text.ts';
import { allOf, contains, equals, hasFlag, oneOf, someOf } from '../db/conditions.ts';
import { byText, readPage } from '../db/paging.ts';
import type { Row } from '../db/tables.ts';
import { flag } from '../db/values.ts';
import { orKept } from '../records/edit.ts';
import { recordKind } from '../records/kind.ts';
import { rowsNamed } from '../records/matching.ts';
import { theOne } from '../references.ts';

export function presentMaterials(rows: Row<'materials'>[]): MaterialItem[] {
  return rows.map(({ id, version, number, name, materialType, formulation, ...row }) => ({
    ...{ id, version, number, name, materialType, formulation },
    formulationType: formulation && formulations[formulation],
    contentSize: Number(row.contentSize),
    unit: row.unit,
    key: row.key,
    basis: row.basis,
    enabled: row.enabled === 1,
  }));
}

export const materialKind = recordKind({
  described: materialRecord,
  table: 'materials',
  finder:
    ({ db }) =>
    async (reference) => {
      const rows = await rowsNamed(db.selectFrom('materials').selectAll().orderBy('id'), 'id', reference, (text) => [
        equals('number', sapNumber(text)),
        equals('nameKey', fold(text)),
      ]);
      return theOne(reference, rows, {
        noun: 'material',
        describe: ({ number, name }) => `${number} ${name}`,
        mend: 'Give a number or a name from "planner materials list".',
      });
    },
  present: presentMaterials,

  page: (request, { db }) =>
    readPage(request, {
      matching: db
        .selectFrom('materials')
        .where(
          allOf(
            request.name && someOf(contains('nameKey', request.name), equals('number', sapNumber(request.name))),
            oneOf('materialType', request.materialTypes),
            equals('formulation', request.formulation),
            equals('basis', request.basis),
            hasFlag('enabled', request.enabled),
          ),
        ),
      select: (materials) => materials.selectAll(),
      id: 'id',
      sorts: { name: byText('nameKey'), number: byText('number'), type: byText('materialType') },
      defaultSort: { field: 'name', dir: 'asc' },
      present: presentMaterials,
    }),

  async save(edit, { db }) {
    const { before, values } = edit;
    const number = values.number ? sapNumber(values.number) : undefined;
    await edit.unique('number', { number });

    const materialType = orKept(values.materialType, before?.materialType);
    const formulation =
      orKept(values.formulation, before?.formulation) ?? (materialType && impliedFormulation(materialType));
    const unit = orKept(values.unit, before?.unit);
    if (materialType) edit.wrong(...materialErrors({ materialType, formulation, unit }));

    const key = orKept(values.key, before?.key);
    const enabled = values.enabled ?? before?.enabled !== 0;
    if (key && enabled) {
      const holder = await db
        .selectFrom('materials')
        .select('number')
        .where(allOf(equals('key', key), hasFlag('enabled', true)))
        .where('id', '<>', before?.id ?? 0)
        .executeTakeFirst();
      if (holder) {
        const message = `The material ${holder.number} has the key ${key}. Disable it first, or edit it instead.`;
        edit.wrong({ field: 'key', message });
      }
    }

    await edit.store({
      ...{ number, materialType, formulation, unit, key },
      name: values.name,
      nameKey: values.name ? fold(values.name) : undefined,
      contentSize: values.contentSize,
      basis: basisAfter(values.contentSize, before?.contentSize, before?.basis),
      enabled: flag(enabled),
    });
  },
});
