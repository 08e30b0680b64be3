import { PlannerError } from '../domain/errors.ts';
import { type SyncTarget, syncNames, syncOf } from '../domain/jobs/sync.ts';
import type { Api } from './client.ts';
import type { Order } from './order.ts';
import { watch } from './watch.ts';

const mostMinutes = 5;

/** Follows a sync that has started, until it succeeds or has a failure to show. */
export async function syncOutcome(
  api: Api,
  started: Order,
  target: SyncTarget,
  hasLeft = (): boolean => false,
): Promise<{ order: Order; failure?: PlannerError }> {
  const deadline = Date.now() + mostMinutes * 60_000;
  const order = await watch({
    first: started,
    ask: () => api.orders.get({ id: started.id }),
    hasEnded(each) {
      const { status, message } = syncOf(each, target);
      return status === 'SUCCESS' || status === 'FAILURE' || Boolean(message);
    },
    hasLeft: () => Date.now() > deadline || hasLeft(),
    hint: `When it is back, "planner orders show ${started.number}" tells how the sync ended.`,
  });
  const { status, message } = syncOf(order, target);
  if (status === 'SUCCESS') return { order };
  const cause = message ?? `No attempt ended within ${mostMinutes} minutes.`;
  const hint = status === 'FAILURE' ? 'Mend the cause, and sync it again.' : 'The service goes on trying.';
  const text = `${syncNames[target]} of order ${order.number} failed. ${cause}`;
  return { order, failure: new PlannerError('failed', text, { hint }) };
}
