import { type CheckedMaterials, checkUsedMaterials } from '../materials/by-hand.ts';
import type { Catalogue } from '../materials/catalogue.ts';
import { unconfirmedIn } from '../materials/release.ts';
import type { MaterialLineValues } from '../materials/treatment-fields.ts';
import type { Settings } from '../settings.ts';
import type { OrderDraft } from './order.ts';
import { plannedMaterials } from './planned.ts';

type Dosed = Pick<OrderDraft, 'calculation' | 'edited'>;

/** What a self-application used: the lines that are told, else the order's own. */
export function usedMaterials(
  told: MaterialLineValues[] | null | undefined,
  order: Dosed,
  countryCode: string,
  catalogue: Pick<Catalogue, 'materials'>,
): CheckedMaterials {
  const lines =
    told ??
    plannedMaterials(order).map(({ number, ceiledQuantity, batchNumber }) => ({
      material: number,
      quantity: ceiledQuantity,
      batchNumber,
    }));
  if (lines.length > 0) return checkUsedMaterials(lines, { code: countryCode }, catalogue);
  return { lines: [], errors: [{ field: 'materials', message: 'At least one material must be given.' }] };
}

/** Work that has been done is recorded whatever its dose rested on, so here `doses.strict` only warns. */
export function recordedDoseWarnings(dose: Dosed, settings: Pick<Settings, 'doses.strict'>): string[] {
  const weak = settings['doses.strict'] ? unconfirmedIn(dose) : [];
  if (weak.length === 0) return [];
  const values = weak.map(({ name, basis }) => `"${name}" (${basis})`).join(', ');
  return [`The work is recorded, but its dose rests on unconfirmed values: ${values}. Check what was applied.`];
}
