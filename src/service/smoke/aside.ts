import type { SavedOrder } from '../../api/order.ts';
import type { Scope } from '../../domain/access/scope.ts';
import { smokeId } from '../../domain/smoke.ts';
import type { Writer } from '../db/database.ts';
import { tentatively } from '../db/savepoint.ts';
import type { WriteContext } from '../handlers.ts';
import { readHistory } from '../orders/history.ts';
import { orderRow } from '../orders/present.ts';
import { addSmokeCustomer } from './customer.ts';
import { holdKept, identityOf, keepChanged, keepNew } from './store.ts';

const scope: Scope = { kind: 'providers', providerIds: [smokeId] };

/**
 * The one place that hides smoke orders. The smoke customer and its order are in the real tables only within a
 * savepoint, where the usual handler works on them. That is rolled back, with any mail or order number that it took,
 * and what became of the order is committed to `smokeOrders`. So no other query can meet them, or need leave them out.
 */
export function writeAside(
  orderId: number | undefined,
  context: WriteContext,
  handle: (context: WriteContext) => Promise<SavedOrder>,
): Promise<SavedOrder> {
  return context.write(async (tx) => {
    const before = orderId === undefined ? undefined : await holdKept(tx, orderId);
    async function work() {
      await addSmokeCustomer(tx);
      if (before) await tx.insertInto('orders').values(before.row).execute();
      const saved = await handle({ ...context, scope, write: <Result>(more: (tx: Writer) => Result) => more(tx) });
      const history = [...(before?.history ?? []), ...(await readHistory(tx, saved.id))];
      return { saved, after: { row: await orderRow(tx, scope, saved.id), history } };
    }
    const { saved, after } = await tentatively(tx, work, () => false);
    if (!before) return { ...saved, ...identityOf(await keepNew(tx, after)) };
    await keepChanged(tx, after);
    return saved;
  });
}
