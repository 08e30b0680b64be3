import type { Payloads, RunKind } from './enqueue.ts';
import type { Worker } from './worker.ts';

export const workers: { [Kind in RunKind]: () => Promise<{ worker: Worker<Payloads[Kind]> }> } = {
  mail: () => import('../mail/worker.ts'),
  import: () => import('../imports/served/worker.ts'),
  sap: () => import('../jobs/worker.ts'),
  afic: () => import('../afic/worker.ts'),
  sync: () => import('../sync/worker.ts'),
};

export const runKinds = Object.keys(workers) as RunKind[];

/** What a command may take on after its own write. Everything else may be long, and waits for a service. */
export const quickKinds: RunKind[] = ['mail'];

/** Of each of these, one run is in progress at a time among all processes. */
export const exclusiveKinds: RunKind[] = ['sap', 'afic'];
