import { setTimeout as pause } from 'node:timers/promises';
import { PlannerError } from '../domain/errors.ts';
import { type SyncTarget, syncNames, syncOf } from '../domain/jobs/sync.ts';
import type { Api } from './client.ts';
import type { Order } from './order.ts';

const longestWait = 5 * 60_000;

/** Follows a sync that has started, until it succeeds or has a failure to show. */
export async function syncOutcome(
  api: Api,
  started: Order,
  target: SyncTarget,
  hasLeft = (): boolean => false,
): Promise<{ order: Order; failure?: PlannerError }> {
  const deadline = Date.now() + longestWait;
  let order = started;
  for (let rest = 20; ; rest = Math.min(rest * 2, 500)) {
    const { status, message } = syncOf(order, target);
    if (status === 'SUCCESS') return { order };
    if (status === 'FAILURE' || message || Date.now() > deadline || hasLeft()) {
      const cause = message ?? 'No attempt ended within 5 minutes.';
      const hint = status === 'FAILURE' ? 'Mend the cause, and sync it again.' : 'The service goes on trying.';
      const text = `${syncNames[target]} of order ${order.number} failed. ${cause}`;
      return { order, failure: new PlannerError('failed', text, { hint }) };
    }
    await pause(rest);
    order = await api.orders.get({ id: order.id });
  }
}
