import type { MaterialItem } from '../../../../api/routes/materials.ts';
import { judgeDose, newNumberErrors } from '../../../../domain/imports/catalogue/rows.ts';
import type { CatalogueRow } from '../../../../domain/imports/catalogue/source.ts';
import { type Decision, groupRows, mergeRows } from '../../../../domain/imports/decision.ts';
import { rejecting } from '../../../../domain/imports/plan.ts';
import { sapNumber } from '../../../../domain/master-data/customers.ts';
import { materialKind, presentMaterials } from '../../../materials/records.ts';
import { recordHandlers } from '../../../records/handlers.ts';
import type { EditContext } from '../../../records/kind.ts';
import { savePlan } from '../../save-plan.ts';

const records = recordHandlers(materialKind);
const confirming = recordHandlers({ ...materialKind, save: (edit) => edit.store({ basis: 'catalogue' }) });

const withoutCode = ({ formulationType: _, ...material }: MaterialItem): object => material;

export async function* saveMaterials(all: CatalogueRow[], context: EditContext): AsyncIterable<Decision<object>[]> {
  const stored = presentMaterials(await context.db.selectFrom('materials').selectAll().execute());
  const byNumber = new Map(stored.map((material) => [material.number, material]));
  const { groups } = groupRows(all, ({ values }) => sapNumber(values.number ?? ''));
  // Disabled ones first, so that their keys are free for the materials that replace them.
  const stays = (rows: CatalogueRow[]): number => Number(rows[0]?.values.enabled !== false);
  for (const [number, rows] of [...groups].sort(([, a], [, b]) => stays(a) - stays(b))) {
    const name = `Material ${number}`;
    const before = byNumber.get(number);
    const was = before && { dose: String(before.contentSize), basis: before.basis };
    const { confirms, notes } = judgeDose(rows[0], 'contentSize', was);
    if (!before) notes.push(...rejecting(rows, newNumberErrors(number)));
    const { kind: _, basis: __, ...cells } = rows[0].values;
    const filled = Object.entries(cells).filter(([, value]) => value !== null);
    const plan = {
      name,
      rows,
      notes: [...mergeRows(rows, name, { ignoring: 'number' }), ...notes],
      before: before && withoutCode(before),
      wanted: { ...Object.fromEntries(filled), number, basis: confirms ? 'catalogue' : undefined },
    };
    const decision = await savePlan(context.db, plan, async (changed) => {
      const saved = await records.saveWithin(context, changed, before && { id: before.id });
      return withoutCode(confirms ? await confirming.saveWithin(context, {}, { id: saved.id }, 'confirm') : saved);
    });
    yield [decision];
  }
}
