import { doseWarning, type MaterialLine, weakest } from '../materials/calculation.ts';
import { calculatorsOf } from '../materials/programmes.ts';
import { capacityOf, type Treatment, type TreatmentValues, treatmentKeys } from '../materials/treatment-fields.ts';
import { capacityNeeded } from '../materials/treatment-form.ts';
import type { OrderKey } from './input.ts';
import type { Dose, OrderDraft, PlacedOrder } from './order.ts';
import { plannedMaterials } from './planned.ts';

export const enteredTreatmentKeys = treatmentKeys.filter((key) => key !== 'materials');

/** A change to any of these makes the calculated materials stale. */
export const doseInputs: OrderKey[] = ['shipTo', 'room', 'crop', 'isActiMist', 'isDpaFog', ...enteredTreatmentKeys];

export function treatmentOf(order: PlacedOrder, values: TreatmentValues = order.treatment): Treatment {
  const { type, country, crop, room, applicator, details } = order;
  const { isActiMist, isDpaFog } = details;
  return { type, country, crop, room, values, hasApplicator: applicator !== null, isActiMist, isDpaFog };
}

export function doseOf({ formulation, level, calculation, dosedRoom }: Dose): Dose {
  return { formulation, level, calculation, dosedRoom };
}

/** What whoever saves an order should know of its dose. */
export function doseWarnings(order: OrderDraft): string[] {
  const weak = doseWarning(weakest(plannedMaterials(order).map(({ basis }) => basis)));
  return [...(order.calculation?.warnings ?? []), ...(weak ? [weak] : [])];
}

/** Whether the room has changed, since the calculation, in a way that would change its result. */
export function isDoseStale(order: PlacedOrder): boolean {
  const { room, dosedRoom, calculation } = order;
  if (!room || !dosedRoom || !calculation) return false;
  const now = treatmentOf(order);
  const hasOtherVolume = room.volume !== dosedRoom.volume || room.unit !== dosedRoom.unit;
  if (calculatorsOf(now).includes('smartFresh') && hasOtherVolume) return true;
  const [is, was] = [capacityOf(now), capacityOf({ ...now, room: dosedRoom })];
  return capacityNeeded(now) !== undefined && (is?.amount !== was?.amount || is?.inTons !== was?.inTons);
}

/** Whether two lists of materials put the same in the room, whatever their names and bases. */
export function sameMaterials(a: MaterialLine[], b: MaterialLine[]): boolean {
  const content = (lines: MaterialLine[]): string =>
    JSON.stringify(lines.map((line) => [line.id, line.contentSize, line.quantityNeeded, line.batchNumber]).sort());
  return content(a) === content(b);
}
