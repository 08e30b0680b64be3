import { setTimeout as pause } from 'node:timers/promises';
import type { CallOptions } from '../../api/client.ts';
import type { LoggedRun } from '../../api/routes/jobs.ts';
import { wallClock } from '../../domain/days.ts';
import { PlannerError } from '../../domain/errors.ts';
import { progressText } from '../../domain/imports/progress.ts';
import { jobStartedMessage } from '../../domain/jobs/jobs.ts';
import { loggedRunView } from '../../resources/jobs.ts';
import type { Context } from '../kit/command.ts';
import { toggle } from '../kit/words.ts';

const longestOutage = 2 * 60_000;

export const waitFlag = toggle('Wait for the attempt to end, and exit with 1 if it fails');

const hasEnded = ({ finishedAt, status, error }: LoggedRun): boolean =>
  finishedAt !== null || (status === 'waiting' && error !== null);

/** Starts a run and tells how it stands. `start` gives nothing when there is nothing to do. */
export async function followRun(
  start: (options: CallOptions) => Promise<LoggedRun | undefined>,
  failure: string,
  wait: boolean | undefined,
  context: Context,
): Promise<void> {
  const { print, globals } = context;
  const run = await print.progress('Starting', async () => {
    const started = await start({
      notify: (notice) => notice.kind === 'progress' && print.advance(progressText(notice.progress)),
    });
    return started && wait ? untilEnded(started, context) : started;
  });
  if (!run) return;

  for (const { level, message } of run.log) {
    if (level === 'warning') print.warn(message);
    else if (level === 'info' && print.isDryRun) print.note(message);
  }
  const see = `See "planner jobs show ${run.id}".`;
  const isForPerson = globals.format === 'table' && globals.fields === undefined;
  if (!isForPerson) await print.record(loggedRunView, run);
  const sentence = !hasEnded(run)
    ? `${jobStartedMessage}, as run ${run.id}. ${see}`
    : run.summary && `${print.isDryRun ? 'Nothing was changed.' : `Run ${run.id} has ended.`} ${run.summary}`;
  if (sentence) await (isForPerson ? print.line(sentence) : print.note(sentence));

  if (!hasEnded(run) || run.status === 'done') return;
  if (run.status === 'partial') throw new PlannerError('partial', run.error ?? '');
  const retry = run.nextAttemptAt ? `The service tries again at ${wallClock(run.nextAttemptAt)} UTC. ` : '';
  throw new PlannerError('failed', `${failure}. ${run.error}`, { hint: print.isDryRun ? undefined : retry + see });
}

/** A service that restarts is waited for, since it will say how the run ended. */
async function untilEnded(started: LoggedRun, { api, print }: Context): Promise<LoggedRun> {
  const id = started.id as number;
  let run = started;
  let lastAnswer = Date.now();
  for (let rest = 20; !hasEnded(run); rest = Math.min(rest * 2, 500)) {
    await pause(rest);
    try {
      run = await api.jobs.run({ id });
      lastAnswer = Date.now();
      print.advance(run.progress ?? 'Waiting for its turn');
    } catch (error) {
      if (!(error instanceof PlannerError && error.code === 'unreachable')) throw error;
      print.advance('Reconnecting');
      if (Date.now() - lastAnswer < longestOutage) continue;
      const hint = `When it is back, "planner jobs show ${id}" tells how the run ended.`;
      throw new PlannerError('unreachable', error.message, { hint });
    }
  }
  return run;
}
