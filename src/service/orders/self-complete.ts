import type { SavedOrder } from '../../api/order.ts';
import { readFields } from '../../domain/fields.ts';
import { treatmentFields } from '../../domain/materials/treatment-fields.ts';
import { recordedDoseWarnings, usedMaterials } from '../../domain/orders/completion.ts';
import type { InputOfRoute, WriteContext } from '../handlers.ts';
import { catalogueOf } from './draft.ts';
import { editWithin } from './edit.ts';
import { loadOrder } from './load.ts';
import { completedNow, type Effect, transitionOrder, transitionWithin } from './transition.ts';

const howToTell = 'Tell what was used with --material NUMBER:QUANTITY:BATCH, once for each line.';

const using =
  (materials: unknown): Effect =>
  async (passing) => {
    const { tx, row, settings, refuseIfAny } = passing;
    const { values, errors: unreadable } = readFields({ materials: treatmentFields.materials }, { materials });
    refuseIfAny(unreadable);
    const order = await loadOrder(tx, row);
    const { lines, errors } = usedMaterials(values.materials, order, row.countryCode, await catalogueOf(tx, order));
    refuseIfAny(errors, values.materials ? undefined : howToTell);
    return {
      columns: { ...completedNow(passing), used: JSON.stringify(lines) },
      warnings: recordedDoseWarnings({ calculation: null, edited: lines }, settings),
    };
  };

export function selfComplete(
  { materials, ...guard }: InputOfRoute<'orderActions', 'selfComplete'>,
  context: WriteContext,
): Promise<SavedOrder> {
  return transitionOrder('selfComplete', guard, context, using(materials));
}

/** The spec's way: a save of the order in the status SELF COMPLETED. */
export function editAndSelfComplete(
  { status: _wanted, materialsUsed, ...edit }: InputOfRoute<'orders', 'update'>,
  context: WriteContext,
): Promise<SavedOrder> {
  return context.write(async (tx) => {
    const { id, version, warnings, changes } = await editWithin(tx, edit, context);
    const order = await transitionWithin(tx, 'selfComplete', { id, version }, context, using(materialsUsed));
    return { ...order, warnings: [...warnings, ...order.warnings], changes: [...changes, ...order.changes] };
  });
}
