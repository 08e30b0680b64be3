import type { Notify } from '../api/notices.ts';
import { inBatches } from './db/values.ts';

const msBetweenNotices = 200;

/** Begins a step of long work. The function that it answers may be told of every batch. */
export function beginStep(step: string, notify: Notify | undefined): (rows: number, total: number) => void {
  const began = performance.now();
  let told = began;
  notify?.({ kind: 'progress', progress: { step, rows: 0, total: 0, seconds: 0 } });
  return (rows, total) => {
    const now = performance.now();
    if (now - told < msBetweenNotices && rows < total) return;
    told = now;
    notify?.({ kind: 'progress', progress: { step, rows, total, seconds: (now - began) / 1000 } });
  };
}

const idsPerStatement = 1000;

/** The ids a few at a time, while the caller is told how far it is. */
export function* inSteps(step: string, ids: number[], notify: Notify | undefined): Iterable<number[]> {
  const started = Date.now();
  let rows = 0;
  for (const batch of inBatches(ids, idsPerStatement)) {
    // Over HTTP, the first notice is also what keeps the client from giving up.
    notify?.({ kind: 'progress', progress: { step, rows, total: ids.length, seconds: (Date.now() - started) / 1000 } });
    yield batch;
    rows += batch.length;
  }
}
