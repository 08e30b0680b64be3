import type { Notice } from '../../api/notices.ts';
import type { RunKind } from './enqueue.ts';

/** Where a service's requests and its dispatcher meet. While an import writes to SQLite, no table could serve. */
export class RunBoard {
  /** The last word of each run that this process works on, by the run's id. */
  readonly notices = new Map<number, Notice>();
  /** Aborted when work must end, because the process does. */
  readonly closing = new AbortController();
  private readonly bells = new Map<RunKind, () => void>();

  /** Spares a run that was just committed the wait for the dispatcher's next look. */
  ring(kind: RunKind): void {
    this.bells.get(kind)?.();
  }

  nextRing(kind: RunKind): Promise<void> {
    return new Promise((resolve) => this.bells.set(kind, resolve));
  }
}
