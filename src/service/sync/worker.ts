import { wholeCompany } from '../../domain/access/scope.ts';
import { Problem } from '../../domain/fields.ts';
import { syncEndpointOf } from '../../domain/jobs/connections.ts';
import { quickSyncPauses, syncNames } from '../../domain/jobs/sync.ts';
import { readOrder } from '../orders/present.ts';
import type { Payloads } from '../runs/enqueue.ts';
import { failedOutcome, setbackOf } from '../runs/setback.ts';
import type { Worker } from '../runs/worker.ts';
import { loadSettings } from '../settings/store.ts';
import { postJson } from './post.ts';

export const worker: Worker<Payloads['sync']> = {
  pauses: [...quickSyncPauses, ...[1, 5, 30].map((minutes) => minutes * 60_000)],
  title: ({ target, number }) => `${syncNames[target]} of order ${number}`,

  async work({ orderId, target, key }, { db, signal }) {
    const endpoint = syncEndpointOf(target, await loadSettings(db));
    if (endpoint instanceof Problem) return { end: 'failed', error: endpoint.message };
    try {
      const { strellaAPISyncStatus, strellaAPISyncFailureMessage, syncStatus, syncFailureMessage, ...order } =
        await readOrder(db, wholeCompany, orderId);
      // With the version, since an order that was edited between two attempts is no repeat.
      await postJson(endpoint, order, `${key}-${order.version}`, signal);
      return { end: 'done' };
    } catch (error) {
      return failedOutcome(setbackOf(error));
    }
  },
};
