import type { UpdateObject } from 'kysely';
import type { LogLine } from '../../api/routes/jobs.ts';
import type { JobName, JobOptions } from '../../domain/jobs/jobs.ts';
import type { Writer } from '../db/database.ts';
import type { Tables } from '../db/tables.ts';
import type { Attempt } from '../runs/worker.ts';

export type Facts = UpdateObject<Pick<Tables, 'jobRuns'>, 'jobRuns'>;

/** What the work of a job is given. In a dry run it changes nothing, here or on another system. */
export interface Task extends Pick<Attempt, 'store' | 'usesThreads' | 'clock' | 'notify' | 'signal'> {
  job: JobName;
  options: JobOptions;
  username: string;
  dryRun: boolean;
  log(level: LogLine['level'], message: string): Promise<void>;
  /** Stores facts on the run, in one transaction with whatever gives them. */
  keep(facts: (tx: Writer) => Promise<Facts>): Promise<void>;
}

export interface Result {
  summary: string;
  /** Why it was done only in part. */
  shortfall?: string;
}

/** It fails by throwing, best a `Setback`. */
export async function perform(task: Task): Promise<Result> {
  return task.job === 'afic'
    ? (await import('../afic/export.ts')).exportToAfic(task)
    : (await import('./sap/job.ts')).runSapJob(task);
}
