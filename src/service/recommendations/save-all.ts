import type { SavedCells } from '../../api/routes/recommendations.ts';
import { refuseIfAny } from '../../domain/errors.ts';
import { readFields } from '../../domain/fields.ts';
import { boardCells } from '../../domain/master-data/recommendations.ts';
import { storedCropFinder } from '../crops/read.ts';
import type { WriteContext } from '../handlers.ts';
import { providerFinder } from '../providers/read.ts';
import { staleRecord } from '../records/edit.ts';
import type { EditContext } from '../records/kind.ts';
import { References } from '../references.ts';
import { recommendations } from './records.ts';

interface Cell {
  providerId: number;
  cropId: number;
  message: string | null;
  version?: number | null;
}

export const notSaved = 'Recommendations not saved';

export async function readCells(input: Record<string, unknown>, { db, scope }: EditContext): Promise<Cell[]> {
  const { values, errors } = readFields({ recommendations: boardCells }, input);
  const references = new References();
  const cells = new Map<string, Cell>();
  for (const [index, { message, version, ...named }] of (values.recommendations ?? []).entries()) {
    const at = `recommendations.${index}`;
    const provider = await references.one(`${at}.provider`, named.provider, providerFinder(db, scope));
    const crop = await references.one(`${at}.crop`, named.crop, storedCropFinder(db));
    if (message === undefined)
      errors.push({ field: `${at}.message`, message: 'Give a message, or null to delete it.' });
    if (!provider || !crop) continue;
    const key = `${provider.id} ${crop.id}`;
    if (cells.has(key)) errors.push({ field: at, message: `${crop.name} at ${provider.name} is given twice.` });
    cells.set(key, { providerId: provider.id, cropId: crop.id, message: message ?? null, version });
  }
  refuseIfAny(notSaved, [...errors, ...references.errors]);
  return [...cells.values()];
}

/** Within one transaction, so one stale cell leaves them all as they were. */
export async function saveCells(cells: Cell[], context: WriteContext, within: EditContext): Promise<SavedCells> {
  const { db } = within;
  const counts = { created: 0, updated: 0, deleted: 0, unchanged: 0 };
  for (const { providerId, cropId, message, version } of cells) {
    const stored = await db
      .selectFrom('recommendations')
      .selectAll()
      .where('providerId', '=', providerId)
      .where('cropId', '=', cropId)
      .executeTakeFirst();
    if (typeof version === 'number' && version !== (stored?.version ?? 0)) throw staleRecord('recommendation');

    if (message === (stored?.message ?? null)) {
      counts.unchanged++;
    } else if (!stored) {
      await recommendations.saveWithin(within, { provider: { id: providerId }, crop: { id: cropId }, message });
      counts.created++;
    } else if (message) {
      await recommendations.saveWithin(within, { message }, stored);
      counts.updated++;
    } else {
      await recommendations.remove(stored, { ...context, write: (work) => work(db) });
      counts.deleted++;
    }
  }
  return counts;
}
