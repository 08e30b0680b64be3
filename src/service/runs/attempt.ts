import type { Notify } from '../../api/notices.ts';
import { wallClock } from '../../domain/days.ts';
import { interruptedMessage } from '../../domain/jobs/jobs.ts';
import type { Dialect, Writer } from '../db/database.ts';
import { storageError } from '../db/errors.ts';
import type { Row } from '../db/tables.ts';
import { fromJson } from '../db/values.ts';
import { type ClaimedRun, type Clock, claimRun, holdingClaim, later, type Store, updateClaimed } from './claim.ts';
import { lockHolding } from './due.ts';
import type { RunKind } from './enqueue.ts';
import type { Outcome, Worker } from './worker.ts';
import { workers } from './workers.ts';

type Standing = Pick<Row<'runs'>, 'state' | 'attempts' | 'dueAt' | 'finishedAt'>;

/** How an attempt ended. */
interface Report extends Standing {
  title: string;
  error: string | null;
  outage: boolean;
}

const cutOff: Outcome = { end: 'failed', error: interruptedMessage };

interface Circumstances {
  clock: Clock;
  /** Given by a process that has more to do than this run. */
  signal?: AbortSignal;
  notify?: Notify;
  /** Given by a process that will not stay. Where a longer pause would follow, the run fails instead. */
  longestPause?: number;
}

/** One attempt at a run. It gives nothing if the run is not due, or is another worker's. */
export async function attemptRun(
  database: Store,
  id: number,
  { clock, signal, notify, longestPause }: Circumstances,
): Promise<Report | undefined> {
  const run = await claimRun(database, id, clock);
  if (!run) return undefined;
  // The table of workers ties each to its payload; here both are known only by name.
  const { worker } = (await workers[run.kind as RunKind]()) as { worker: Worker<unknown> };
  const payload = fromJson(run.payload);

  const work = (lost: AbortSignal): Promise<Outcome> =>
    worker
      .work(payload, {
        db: database.read,
        location: database.location,
        store: database,
        usesThreads: signal !== undefined,
        clock,
        now: clock(),
        notify,
        signal: signal ? AbortSignal.any([signal, lost]) : lost,
      })
      .catch((error: unknown) => ({ end: 'retry', error: storageError(error).message }));
  const unrepeated = run.wasCutOff ? worker.afterCutOff?.(payload, clock()) : undefined;
  if (unrepeated) run.attempts--;
  const outcome =
    unrepeated ?? (run.attempts > worker.pauses.length + 1 ? cutOff : await holdingClaim(database, run, clock, work));
  const pauses = worker.pauses.filter((pause) => pause <= (longestPause ?? pause));

  return database.write(async (tx) => {
    const standing = await standingAfter(tx, database.dialect, run, outcome, pauses, clock());
    const error = outcome.error ?? null;
    if (!(await updateClaimed(tx, run, { ...standing, error, claim: null }))) return undefined;
    await outcome.save?.(tx);
    if (standing.finishedAt) await worker.cleanUp?.(tx, payload);
    return { ...standing, title: worker.title(payload), error, outage: outcome.end === 'retry' && !!outcome.outage };
  });
}

async function standingAfter(
  tx: Writer,
  dialect: Dialect,
  { attempts }: ClaimedRun,
  outcome: Outcome,
  pauses: readonly number[],
  now: Date,
): Promise<Standing> {
  if (outcome.end === 'held') {
    await lockHolding(tx, dialect);
    const uncounted = { attempts: attempts - 1, finishedAt: null };
    return (await outcome.stillLacks(tx))
      ? { ...uncounted, state: 'held', dueAt: null }
      : { ...uncounted, state: 'waiting', dueAt: now.toISOString() };
  }
  const pause = outcome.end === 'retry' ? pauses[attempts - 1] : undefined;
  if (pause !== undefined) return { state: 'waiting', attempts, dueAt: later(now, pause), finishedAt: null };
  return { state: outcome.end === 'done' ? 'done' : 'failed', attempts, dueAt: null, finishedAt: now.toISOString() };
}

/** What went wrong in an attempt and what happens next, or nothing if all went well. */
export function troubleOf({ title, state, error, dueAt }: Report): string | undefined {
  if (error === null) return undefined;
  if (state === 'done') return `${title} went through only in part. ${error}`;
  if (state === 'failed') return `${title} has failed. ${error}`;
  return dueAt ? `${title} waits until ${wallClock(dueAt)} UTC. ${error}` : `${title} is on hold. ${error}`;
}
