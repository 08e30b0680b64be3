import type { CallOptions } from '../../api/client.ts';
import type { LoggedRun } from '../../api/routes/jobs.ts';
import { watch } from '../../api/watch.ts';
import { wallClock } from '../../domain/days.ts';
import { PlannerError } from '../../domain/errors.ts';
import { jobStartedMessage } from '../../domain/jobs/jobs.ts';
import { loggedRunView } from '../../resources/jobs.ts';
import type { Context } from '../kit/command.ts';
import { isForPerson } from '../kit/globals.ts';
import { showingProgress } from '../kit/progress.ts';
import { toggle } from '../kit/words.ts';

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
  const run = await showingProgress(print, 'Starting', async (options) => {
    const started = await start(options);
    return started && wait ? untilEnded(started, context) : started;
  });
  if (!run) return;

  for (const { level, message } of run.log) {
    if (level === 'warning') print.warn(message);
    else if (level === 'info' && print.isDryRun) print.note(message);
  }
  const see = `See "planner jobs show ${run.id}".`;
  if (!isForPerson(globals)) await print.record(loggedRunView, run);
  const sentence = !hasEnded(run)
    ? `${jobStartedMessage}, as run ${run.id}. ${see}`
    : run.summary && `${print.isDryRun ? 'Nothing was changed.' : `Run ${run.id} has ended.`} ${run.summary}`;
  if (sentence) await (isForPerson(globals) ? print.line(sentence) : print.note(sentence));

  if (!hasEnded(run) || run.status === 'done') return;
  if (run.status === 'partial') throw new PlannerError('partial', run.error ?? '');
  const retry = run.nextAttemptAt ? `The service tries again at ${wallClock(run.nextAttemptAt)} UTC. ` : '';
  throw new PlannerError('failed', `${failure}. ${run.error}`, { hint: print.isDryRun ? undefined : retry + see });
}

function untilEnded(started: LoggedRun, { api, print }: Context): Promise<LoggedRun> {
  const id = started.id as number;
  return watch({
    first: started,
    ask: () => api.jobs.run({ id }),
    hasEnded,
    show: (run) => print.advance(run ? (run.progress ?? 'Waiting for its turn') : 'Reconnecting'),
    hint: `When it is back, "planner jobs show ${id}" tells how the run ended.`,
  });
}
