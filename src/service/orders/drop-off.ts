import type { SavedOrder } from '../../api/order.ts';
import { checkDropOff, type DropOffRow, rowCountErrors } from '../../domain/orders/drop-off.ts';
import type { InputOfRoute, WriteContext } from '../handlers.ts';
import { References } from '../references.ts';
import { varietyFinder } from '../varieties/read.ts';
import { completedNow, doneWarnings, transitionOrder } from './transition.ts';

export function endDropOff(
  { varieties: sent, ...guard }: InputOfRoute<'orderActions', 'endDropOff'>,
  context: WriteContext,
): Promise<SavedOrder> {
  return transitionOrder('endDropOff', guard, context, async (passing) => {
    const { tx, row, refuseIfAny } = passing;
    refuseIfAny(rowCountErrors(sent.length));
    const find = varietyFinder(tx, { countryCode: row.countryCode, cropId: row.cropId ?? undefined });
    const references = new References();
    const rows: DropOffRow[] = [];
    for (const { id, name, code, quantity, batch } of sent) {
      const reference = id ? { id } : name?.trim() || code?.trim() || null;
      rows.push({ variety: await references.one('varieties', reference, find), quantity, batch });
    }
    const { varieties, errors } = checkDropOff(rows);
    refuseIfAny(errors, references.errors[0]?.message);
    return {
      columns: { ...completedNow(passing), dropOffVarieties: JSON.stringify(varieties) },
      warnings: await doneWarnings(passing),
    };
  });
}
