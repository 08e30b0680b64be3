import type { Catalogue } from '../materials/catalogue.ts';
import { unconfirmedIn } from '../materials/release.ts';
import { sameMaterials } from './dose.ts';
import { draftOrder } from './form.ts';
import type { OrderDraft } from './order.ts';
import { valuesOf } from './values.ts';

/**
 * An order whose sample or assumed values an admin has confirmed since it was saved takes their new basis. If today's
 * catalogue gives other quantities, it keeps its own: only an edit changes a dose.
 */
export function withConfirmedDose(order: OrderDraft, catalogue: Catalogue): OrderDraft {
  const { calculation, edited } = draftOrder(valuesOf(order), order, catalogue).order;
  const isSame =
    sameMaterials(order.calculation?.materials ?? [], calculation?.materials ?? []) &&
    sameMaterials(order.edited ?? [], edited ?? []);
  return isSame && unconfirmedIn({ calculation, edited }).length === 0 ? { ...order, calculation, edited } : order;
}
