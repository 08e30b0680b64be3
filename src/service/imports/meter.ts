import type { Notify } from '../../api/notices.ts';

const msBetweenNotices = 200;

/** Begins a step of an import. The function that it answers may be told of every batch. */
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
