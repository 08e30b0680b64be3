import type { Payloads, RunKind } from './enqueue.ts';
import type { Worker } from './worker.ts';

export const workers: { [Kind in RunKind]: () => Promise<{ worker: Worker<Payloads[Kind]> }> } = {
  mail: () => import('../mail/worker.ts'),
};

export const runKinds = Object.keys(workers) as RunKind[];
