import { randomUUID } from 'node:crypto';
import type { Order } from '../../api/order.ts';
import { PlannerError } from '../../domain/errors.ts';
import { Problem } from '../../domain/fields.ts';
import { syncEndpointOf } from '../../domain/jobs/connections.ts';
import type { SyncTarget } from '../../domain/jobs/sync.ts';
import { whyClosed } from '../../domain/orders/actions.ts';
import { takeLock } from '../db/lock.ts';
import type { Handlers, WriteContext } from '../handlers.ts';
import { actionStateOf } from '../orders/action-state.ts';
import { recordEvents } from '../orders/history.ts';
import { orderRow, readOrder } from '../orders/present.ts';
import { carryRun } from '../runs/carry.ts';
import { enqueueRun } from '../runs/enqueue.ts';
import { loadSettings } from '../settings/store.ts';

export const handlers: Handlers<'orderSync'> = {
  strella: ({ id }, context) => startSync('strella', id, context),
  orders: ({ id }, context) => startSync('orders', id, context),
};

async function startSync(target: SyncTarget, orderId: number, context: WriteContext): Promise<Order> {
  const { db, write, dialect, scope, caller, now, dryRun } = context;
  const action = target === 'strella' ? 'syncStrella' : 'sync';
  const { runId, queued } = await write(async (tx) => {
    await takeLock(tx, dialect, `sync of ${orderId}`);
    const row = await orderRow(tx, scope, orderId);
    const settings = await loadSettings(tx);
    const refusal = whyClosed(action, await actionStateOf(tx, row, now), { role: caller.role, settings });
    if (refusal) throw refusal;
    const endpoint = syncEndpointOf(target, settings);
    if (endpoint instanceof Problem) throw new PlannerError('invalid', endpoint.message);

    const ofOrder = tx.selectFrom('orderSyncs').select('runId').where('orderId', '=', orderId);
    await tx
      .updateTable('runs')
      .set({
        state: 'failed',
        error: 'A new sync replaced it.',
        claim: null,
        dueAt: null,
        finishedAt: now.toISOString(),
      })
      .where('id', 'in', ofOrder.where('target', '=', target))
      .where('finishedAt', 'is', null)
      .execute();
    const id = await enqueueRun(tx, 'sync', { orderId, number: row.number, target, key: randomUUID() }, now);
    await tx
      .insertInto('orderSyncs')
      .values({ orderId, target, runId: id })
      .onConflict((conflict) => conflict.columns(['orderId', 'target']).doUpdateSet({ runId: id }))
      .execute();
    await recordEvents(tx, [{ orderId, at: now, username: caller.username, action, changes: [] }]);
    return { runId: id, queued: await readOrder(tx, scope, orderId) };
  });
  if (dryRun) return queued;
  await carryRun('sync', runId, context);
  return readOrder(db, scope, orderId);
}
