import type { LoggedRun, LogLine } from '../../api/routes/jobs.ts';
import { isoInUtc } from '../../domain/days.ts';
import { PlannerError } from '../../domain/errors.ts';
import { whyNotSetUp } from '../../domain/jobs/connections.ts';
import { type JobName, type JobOptions, jobFailedMessage } from '../../domain/jobs/jobs.ts';
import type { Reader } from '../db/database.ts';
import type { WriteContext } from '../handlers.ts';
import { carryRun, storeOf } from '../runs/carry.ts';
import { setbackOf } from '../runs/setback.ts';
import { loadSettings } from '../settings/store.ts';
import { kindOf, queueJob } from './queue.ts';
import { readRun } from './read.ts';
import { perform } from './task.ts';

export async function requireSetUp(db: Reader, job: JobName): Promise<void> {
  const why = whyNotSetUp(job, await loadSettings(db));
  if (why) throw new PlannerError('invalid', `${jobFailedMessage}. ${why}`);
}

export async function startJob(job: JobName, options: JobOptions, context: WriteContext): Promise<LoggedRun> {
  const { db, write, caller, dryRun } = context;
  await requireSetUp(db, job);
  const { id, runId, queued } = await write(async (tx) => {
    const made = await queueJob(tx, { job, options, username: caller.username, scheduled: false }, context);
    if (made instanceof PlannerError) throw made;
    return { ...made, queued: await readRun(made.id, { ...context, db: tx }) };
  });
  if (dryRun) return rehearse(queued, options, context);
  await carryRun(kindOf(job), runId, context);
  return readRun(id, context);
}

/** The real work within the request, with a log that is only answered. */
async function rehearse(queued: LoggedRun, options: JobOptions, context: WriteContext): Promise<LoggedRun> {
  const { now, notify, threadsUntil: signal } = context;
  const at = isoInUtc(now.toISOString());
  const log: LogLine[] = [];
  const ending = await perform({
    job: queued.job,
    options,
    username: queued.user,
    dryRun: true,
    store: storeOf(context),
    usesThreads: signal !== undefined,
    clock: () => now,
    notify,
    signal: signal ?? new AbortController().signal,
    log: async (level, message) => void log.push({ at, level, message }),
    keep: async () => undefined,
  }).then(
    ({ summary, shortfall }) =>
      ({ status: shortfall ? 'partial' : 'done', summary, error: shortfall ?? null }) as const,
    (error: unknown) => ({ status: 'failed', error: setbackOf(error).message }) as const,
  );
  const warnings = log.filter(({ level }) => level === 'warning').length;
  return { ...queued, ...ending, id: null, nextAttemptAt: null, finishedAt: at, warnings, log };
}
