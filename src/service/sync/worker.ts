import { wholeCompany } from '../../domain/access/scope.ts';
import { Problem } from '../../domain/fields.ts';
import { syncEndpointOf } from '../../domain/jobs/connections.ts';
import { quickSyncPauses, syncNames } from '../../domain/jobs/sync.ts';
import { orderAnywhere } from '../orders/anywhere.ts';
import { orderRow, presentOrder } from '../orders/present.ts';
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
      // One that was archived while its sync waited is still sent.
      const row = (await orderAnywhere(db, wholeCompany, 'id', orderId)) ?? (await orderRow(db, wholeCompany, orderId));
      const { strellaAPISyncStatus, strellaAPISyncFailureMessage, syncStatus, syncFailureMessage, ...order } =
        await presentOrder(db, row);
      // With the version, since an order that was edited between two attempts is no repeat.
      await postJson(endpoint, order, `${key}-${order.version}`, signal);
      return { end: 'done' };
    } catch (error) {
      return failedOutcome(setbackOf(error));
    }
  },
};
