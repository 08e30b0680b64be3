import type { VarietyGroupItem } from '../../../../api/routes/variety-groups.ts';
import { refuseIfAny } from '../../../../domain/errors.ts';
import { Problem, type Reference } from '../../../../domain/fields.ts';
import { judgeDose } from '../../../../domain/imports/catalogue/rows.ts';
import type { CatalogueRow } from '../../../../domain/imports/catalogue/source.ts';
import { type Decision, groupRows, mergeRows, type Note } from '../../../../domain/imports/decision.ts';
import { fold } from '../../../../domain/text.ts';
import { storedCropFinder } from '../../../crops/read.ts';
import { recordHandlers } from '../../../records/handlers.ts';
import type { EditContext } from '../../../records/kind.ts';
import { Ambiguous, References } from '../../../references.ts';
import { varietyRecords } from '../../../varieties/handlers.ts';
import { varietyFinder } from '../../../varieties/read.ts';
import { varietyGroupKind } from '../../../variety-groups/handlers.ts';
import { noDose, presentGroups } from '../../../variety-groups/read.ts';
import { savePlan } from '../../save-plan.ts';

const records = recordHandlers(varietyGroupKind);

const cellsOf = ({ name, countryCode, varieties, oz, ozBasis, ml, mlBasis }: VarietyGroupItem) => ({
  ...{ name, countryCode, oz, ozBasis, ml, mlBasis },
  varieties: varieties.map((variety) => variety.name),
});

export async function* saveGroups(all: CatalogueRow[], context: EditContext): AsyncIterable<Decision<object>[]> {
  const { groups } = groupRows(all, ({ values }) => `${values.countryCode} ${fold(values.name ?? '')}`);
  for (const rows of groups.values()) yield [await saveGroup(rows, context)];
}

async function saveGroup(rows: [CatalogueRow, ...CatalogueRow[]], context: EditContext): Promise<Decision<object>> {
  const [row] = rows;
  const { countryCode, name: own, varieties } = row.values;
  const name = `Variety group "${own}" in ${countryCode}`;
  const named = context.db
    .selectFrom('varietyGroups')
    .selectAll()
    .where('nameKey', '=', fold(own ?? ''));
  const [before] = await presentGroups(await named.where('countryCode', '=', countryCode ?? '').execute(), context);

  const notes = mergeRows(rows, name);
  const wanted: Record<string, unknown> = { countryCode, name: own, varieties: varieties ?? undefined };
  for (const unit of ['oz', 'ml'] as const) {
    const basis = before?.[`${unit}Basis`];
    const judged = judgeDose(row, unit, basis ? { dose: String(before?.[unit]), basis } : undefined);
    notes.push(...judged.notes);
    const dose = row.values[unit] ?? undefined;
    wanted[unit] = dose === noDose ? null : dose;
    if (judged.confirms) wanted[`${unit}Basis`] = 'catalogue';
  }

  return savePlan(context.db, { name, rows, notes, before: before && cellsOf(before), wanted }, async (changed) => {
    const members = changed.varieties ? { varieties: await varietiesOf(row, notes, context) } : {};
    const saved = await records.saveWithin(context, { ...changed, ...members }, before && { id: before.id });
    if (!changed.ozBasis && !changed.mlBasis) return cellsOf(saved);
    const confirming = recordHandlers({
      ...varietyGroupKind,
      save: (edit) =>
        edit.store({
          ozBasis: changed.ozBasis ? 'catalogue' : undefined,
          mlBasis: changed.mlBasis ? 'catalogue' : undefined,
        }),
    });
    return cellsOf(await confirming.saveWithin(context, {}, { id: saved.id }, 'confirm'));
  });
}

/** A row that names its crop also creates the varieties that the country lacks. */
async function varietiesOf(row: CatalogueRow, notes: Note[], context: EditContext): Promise<Reference[]> {
  const { countryCode, varieties } = row.values;
  const references = new References();
  const crop = await references.one('crop', row.values.crop, storedCropFinder(context.db));
  const find = varietyFinder(context.db, { countryCode, cropId: crop?.id });
  const created: string[] = [];
  const found = await references.many<{ id: number }>('varieties', varieties, async (name) => {
    const known = await find(name);
    if (!(known instanceof Problem) || known instanceof Ambiguous) return known;
    if (!crop) return new Problem(`There is no variety "${name}" in ${countryCode}. To create it, fill in Crop.`);
    created.push(String(name));
    return varietyRecords.saveWithin(context, { name, countryCode, crop: { id: crop.id } });
  });
  refuseIfAny('Variety group not saved', references.errors);
  if (created.length > 0) {
    const message = `New varieties of ${crop?.name} in ${countryCode}: ${created.join(', ')}. Check their spelling.`;
    notes.push({ row, status: 'warning', column: 'varieties', message });
  }
  return found.map(({ id }) => ({ id }));
}
