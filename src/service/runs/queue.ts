import type { RunKind } from './enqueue.ts';

/**
 * Shares due runs out among dispatchers. It holds only ids, and is offered each again for as long as the run is due,
 * so it may lose or repeat one: the table of runs decides.
 */
export interface Queue {
  offer(kind: RunKind, ids: number[]): Promise<void>;
  take(kind: RunKind): Promise<number | undefined>;
  close(): Promise<void>;
}

export function inProcessQueue(): Queue {
  const offered = new Map<RunKind, number[]>();
  return {
    offer: async (kind, ids) => void offered.set(kind, [...ids]),
    take: async (kind) => offered.get(kind)?.shift(),
    close: async () => offered.clear(),
  };
}
