import type { Generated } from 'kysely';
import type { Ending, Extract, JobName } from '../../../domain/jobs/jobs.ts';
import type { SyncTarget } from '../../../domain/jobs/sync.ts';
import type { Flag, Instant, Json } from '../values.ts';

export interface JobTables {
  schedules: {
    name: string;
    cron: string;
    zone: string;
    nextAt: Instant | null;
    /** Who set it. Null for a built-in one. */
    username: string | null;
  };
  /** What a job adds to its row in `runs`. */
  jobRuns: {
    id: Generated<number>;
    /** Null only inside the transaction that queues it. */
    runId: number | null;
    job: JobName;
    username: string;
    scheduled: Flag;
    options: Json;
    ending: Ending | null;
    summary: string | null;
    importId: number | null;
    filesDone: number;
    filesTotal: number;
    aficError: number | null;
  };
  jobLog: {
    id: Generated<number>;
    jobRunId: number;
    at: Instant;
    level: 'info' | 'warning' | 'error';
    message: string;
  };
  /** Each file that a job gave to an import. It counts as applied once that import is committed. */
  jobFiles: { id: Generated<number>; importId: number; source: Extract; sha256: string };
  /** `mark` tells the checklist that was sent from a corrected one. */
  aficSent: { orderId: number; mark: string };
  /** The latest sync of an order with each target. */
  orderSyncs: { orderId: number; target: SyncTarget; runId: number };
}
