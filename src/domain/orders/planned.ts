import { inMaterialOrder, isProduct, type MaterialLine } from '../materials/calculation.ts';
import type { OrderDraft } from './order.ts';

/** What goes into the room. A product entered by hand replaces the calculation; accessories alone only amend it. */
export function plannedMaterials({ edited, calculation }: Pick<OrderDraft, 'edited' | 'calculation'>): MaterialLine[] {
  const calculated = calculation?.materials ?? [];
  if (!edited || edited.some(isProduct)) return edited ?? calculated;
  return inMaterialOrder([...calculated.filter(({ id }) => !edited.some((line) => line.id === id)), ...edited]);
}
