import type { LogLine } from '../../api/routes/jobs.ts';
import { interruption } from '../../domain/imports/verdict.ts';
import { type Ending, interruptedMessage, type JobOptions } from '../../domain/jobs/jobs.ts';
import type { Writer } from '../db/database.ts';
import { fromJson } from '../db/values.ts';
import { abandonImport } from '../imports/stages.ts';
import type { Payloads } from '../runs/enqueue.ts';
import { failedOutcome, Setback, setbackOf } from '../runs/setback.ts';
import type { Outcome, Worker } from '../runs/worker.ts';
import { type Facts, perform, type Task } from './task.ts';

async function addLine(
  tx: Writer,
  jobRunId: number,
  level: LogLine['level'],
  message: string,
  at: Date,
): Promise<void> {
  await tx.insertInto('jobLog').values({ jobRunId, level, message, at: at.toISOString() }).execute();
}

async function keepFacts(tx: Writer, id: number, facts: Facts): Promise<void> {
  await tx.updateTable('jobRuns').set(facts).where('id', '=', id).execute();
}

export const worker: Worker<Payloads['sap' | 'afic']> = {
  pauses: [1, 5, 15].map((minutes) => minutes * 60_000),
  title: ({ jobRunId }) => `Job run ${jobRunId}`,

  async work({ jobRunId: id }, attempt) {
    const { db, store, clock, signal } = attempt;
    const run = await db.selectFrom('jobRuns').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
    const task: Task = {
      ...attempt,
      job: run.job,
      options: fromJson<JobOptions>(run.options),
      username: run.username,
      dryRun: false,
      log: (level, message) => store.write((tx) => addLine(tx, id, level, message, clock())),
      keep: (facts) =>
        store.write(async (tx) => {
          // A process that only slept may find its run ended by another, and must then start no import.
          const own = tx.updateTable('runs').set({ state: 'running' }).where('id', '=', run.runId);
          const { numUpdatedRows } = await own.where('state', '=', 'running').executeTakeFirst();
          if (numUpdatedRows === 0n) throw new Setback(interruptedMessage, 'lasting');
          await keepFacts(tx, id, await facts(tx));
        }),
    };
    try {
      await task.keep(async () => ({ ending: null, aficError: null }));
      const { summary, shortfall } = await perform(task);
      const save = async (tx: Writer): Promise<void> => {
        await keepFacts(tx, id, { summary, ending: shortfall ? 'partial' : null });
        await addLine(tx, id, 'info', summary, clock());
      };
      return { end: 'done', error: shortfall, save };
    } catch (thrown) {
      if (signal.aborted) return interrupted(id, clock());
      const setback = setbackOf(thrown);
      const ending = setback.kind === 'timeout' ? 'timed-out' : null;
      return { ...failedOutcome(setback), save: (tx) => saveFailure(tx, id, ending, setback.message, clock()) };
    }
  },

  // Not repeated unasked: the job may be what stopped the process.
  afterCutOff: ({ jobRunId }, now) => interrupted(jobRunId, now),
};

function interrupted(id: number, now: Date): Outcome {
  const save = (tx: Writer): Promise<void> => saveFailure(tx, id, 'interrupted', interruptedMessage, now);
  return { end: 'failed', error: interruptedMessage, save };
}

/** Giving its import up also keeps a worker that was only thought dead from committing it later. */
async function saveFailure(tx: Writer, id: number, ending: Ending | null, message: string, now: Date): Promise<void> {
  await keepFacts(tx, id, { ending });
  await addLine(tx, id, 'error', message, now);
  const { importId } = await tx.selectFrom('jobRuns').select('importId').where('id', '=', id).executeTakeFirstOrThrow();
  if (importId === null) return;
  if (ending === 'interrupted') await abandonImport(tx, importId, 'interrupted', interruption);
  else await abandonImport(tx, importId, 'failed', { code: 'failed', message, hint: `See "planner jobs show ${id}".` });
  const { status } = await tx
    .selectFrom('imports')
    .select('status')
    .where('id', '=', importId)
    .executeTakeFirstOrThrow();
  if (status === 'committed') await addLine(tx, id, 'info', `Import ${importId} had been committed by then.`, now);
}
