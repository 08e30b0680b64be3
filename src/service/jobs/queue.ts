import { PlannerError } from '../../domain/errors.ts';
import { type JobName, type JobOptions, jobFailedMessage } from '../../domain/jobs/jobs.ts';
import type { Dialect, Writer } from '../db/database.ts';
import { takeLock } from '../db/lock.ts';
import { flag } from '../db/values.ts';
import { restartRun } from '../runs/due.ts';
import { enqueueRun } from '../runs/enqueue.ts';

interface Start {
  job: JobName;
  options: JobOptions;
  username: string;
  scheduled: boolean;
}

export const kindOf = (job: JobName): 'afic' | 'sap' => (job === 'afic' ? 'afic' : 'sap');

/** Gives a job a run that is due now, or the refusal if it is running. One that waits is brought forward instead. */
export async function queueJob(
  tx: Writer,
  { job, options, username, scheduled }: Start,
  { dialect, now }: { dialect: Dialect; now: Date },
): Promise<{ id: number; runId: number } | PlannerError> {
  await takeLock(tx, dialect, `job ${job}`);
  const asked = { username, scheduled: flag(scheduled), options: JSON.stringify(options) };
  const open = await tx
    .selectFrom('jobRuns')
    .innerJoin('runs', 'runs.id', 'runId')
    .select(['jobRuns.id', 'runs.id as runId', 'state'])
    .where('kind', '=', kindOf(job))
    .where('job', '=', job)
    .where((run) => run('state', '=', 'waiting').or(run('state', '=', 'running').and('dueAt', '>', now.toISOString())))
    .executeTakeFirst();
  if (open) {
    const { id, runId, state } = open;
    if (state === 'running' || !(await restartRun(tx, { id: runId, state }, now))) return stillRunning(job, id);
    // What a person asked for is not overruled by a schedule.
    if (!scheduled) await tx.updateTable('jobRuns').set(asked).where('id', '=', id).execute();
    return { id, runId };
  }

  const { id } = await tx
    .insertInto('jobRuns')
    .values({ job, ...asked, filesDone: 0, filesTotal: 0 })
    .returning('id')
    .executeTakeFirstOrThrow();
  const runId = await enqueueRun(tx, kindOf(job), { jobRunId: id }, now);
  await tx.updateTable('jobRuns').set({ runId }).where('id', '=', id).execute();
  return { id, runId };
}

function stillRunning(job: JobName, id: number): PlannerError {
  return new PlannerError('conflict', `${jobFailedMessage}: ${job} is already running, as run ${id}.`, {
    hint: `See "planner jobs show ${id}". If its process was stopped, the job can run again within a minute.`,
  });
}
