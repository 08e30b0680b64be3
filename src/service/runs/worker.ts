import type { Notify } from '../../api/notices.ts';
import type { Reader, Writer } from '../db/database.ts';
import type { Clock, Store } from './claim.ts';

export type Outcome = {
  /** Stores what the attempt found, in the transaction that ends it. */
  save?(tx: Writer): Promise<void>;
} & (
  | { end: 'done'; error?: string }
  | { end: 'failed'; error: string }
  /** After an `outage`, the next run of this kind would fail in the same way. */
  | { end: 'retry'; error: string; outage?: boolean }
  /** It waits for `resumeRuns`, unless what it lacked was given during the attempt. */
  | { end: 'held'; error: string; stillLacks(db: Reader): Promise<boolean> }
);

export interface Attempt {
  db: Reader;
  /** For a thread, which needs connections of its own. */
  location: string;
  /** For work that saves as it goes. */
  store: Store;
  /** The process must go on answering requests meanwhile. */
  usesThreads: boolean;
  clock: Clock;
  now: Date;
  /** Tells the requests of this process how far the run has come. */
  notify?: Notify;
  /** Aborted when the process must stop, or another one has taken the run over. */
  signal: AbortSignal;
}

/** Does the runs of one kind. A run may be attempted again after its worker died, so `work` must bear repeating. */
export interface Worker<Payload> {
  /** The pause after each failed attempt, in milliseconds. When none is left, the run has failed. */
  pauses: readonly number[];
  /** What people call the run, such as "Mail 7". */
  title(payload: Payload): string;
  /** If it throws, the run is retried. */
  work(payload: Payload, attempt: Attempt): Promise<Outcome>;
  /** Ends a run whose worker died, which would otherwise be attempted again. */
  afterCutOff?(payload: Payload, now: Date): Outcome;
  /** Called when the run is done or has failed, in the same transaction. */
  cleanUp?(tx: Writer, payload: Payload): Promise<void>;
}
