import type { FieldError } from '../errors.ts';
import * as field from '../field-kinds.ts';
import { Problem } from '../fields.ts';

export const mostVarieties = 10;
const bins = field.integer({ label: 'Bins', max: 100_000 });

interface DropOffVariety {
  id: number;
  name: string;
  code: string | null;
  quantity: number;
  unit: 'BINS';
  batch: string | null;
}

export interface DropOffRow {
  /** `null` when the row names no variety of the order's crop and country. */
  variety: Pick<DropOffVariety, 'id' | 'name' | 'code'> | null;
  quantity?: number | string | null;
  batch?: string | null;
}

export function rowCountErrors(count: number): FieldError[] {
  const message = `Max size reached. A drop-off holds at most ${mostVarieties} varieties.`;
  return count > mostVarieties ? [{ field: 'varieties', message }] : [];
}

/** `varieties` is whole only when there are no errors. */
export function checkDropOff(rows: DropOffRow[]): { varieties: DropOffVariety[]; errors: FieldError[] } {
  const errors: FieldError[] = [];
  const counts = rows.map(({ quantity }) => bins.read(quantity ?? ''));
  if (!counts.some((count) => typeof count === 'number' && count > 0)) {
    errors.push({ field: 'varieties', message: 'At least one variety with bins greater than zero must be selected' });
  }
  const varieties = rows.flatMap(({ variety, batch }, index): DropOffVariety[] => {
    const wrong = (key: string, message: string): unknown =>
      errors.push({ field: `varieties.${index}.${key}`, message });
    const quantity = counts[index] ?? 0;
    if (!variety) wrong('name', 'There is invalid varieties selected');
    else if (rows.findIndex((row) => row.variety?.id === variety.id) < index)
      wrong('name', 'At least one variety is duplicated');
    if (quantity instanceof Problem) wrong('quantity', 'There is varieties without valid bins quantity');
    if (!variety || quantity instanceof Problem) return [];
    const { id, name, code } = variety;
    return [{ id, name, code, quantity, unit: 'BINS', batch: batch?.trim() || null }];
  });
  return { varieties, errors };
}
