import type { JobRun, LoggedRun } from '../../api/routes/jobs.ts';
import type { Fields } from '../../domain/fields.ts';
import { jobStartedMessage } from '../../domain/jobs/jobs.ts';
import { counted } from '../../domain/text.ts';
import { jobRuns, loggedRunView } from '../../resources/jobs.ts';
import { joinText, type Resource, untitledDetails } from '../../resources/view.ts';
import { openReport } from '../imports/history.ts';
import { type ListDescription, pagedList } from '../records/description.ts';
import { openRow } from '../records/row-screen.ts';
import { lookAgain } from '../shell/poll.ts';
import type { Shell } from '../shell/shell.ts';

/** A list's row has no log. */
type Run = JobRun & Partial<LoggedRun> & { id: number };

export const runLoss = 'Quitting interrupts the run. It can then be run again.';

export const isUnderWay = (run: JobRun | null): boolean => run?.status === 'waiting' || run?.status === 'running';

export function runList(): ListDescription<Run> {
  return pagedList(jobRuns as unknown as Resource<Run, Fields, string>, {
    sorts: [],
    defaultSort: { field: 'id', dir: 'desc' },
    nameOf: ({ id, job }) => `${id} of ${job}`,
    details: (run) => untitledDetails(loggedRunView, { log: [], ...run }),
    get: async (api, { id }) => ({ ...(await api.jobs.run({ id })), id }),
    isBusy: isUnderWay,
    open: ({ id }, { shell }) => openRun(shell, id),
    actions: {
      importOfRun: {
        help: "Open the report of the run's import",
        whyNot: ({ importId }) => !importId && 'It has made no import.',
        onRow: ({ importId }, { shell }) => openReport(shell, Number(importId)),
      },
    },
  });
}

/** A dry run is not stored, so it has no id and cannot be read again. */
export function showRun(shell: Shell, run: LoggedRun): void {
  const dry = { nameOf: () => `of ${run.job}: a dry run`, get: undefined, actions: undefined };
  openRow(shell, { ...runList(), ...(run.id === null && dry) }, { ...run, id: run.id ?? 0 });
}

export async function openRun(shell: Shell, id: number): Promise<void> {
  showRun(shell, await shell.session.api.jobs.run({ id }));
  shell.done(undefined, ['jobs', 'show', id]);
}

/** Says how a run stands. One that a service has only queued is followed for as long as the status line tells of it. */
export function tellEnd(shell: Shell, run: LoggedRun, failure: string, words: string[]): void {
  const { id, status, summary, error, warnings } = run;
  const outcome = joinText(' ', id === null ? 'Nothing was changed.' : `Run ${id} has ended.`, summary);
  const remark = error ?? (warnings > 0 && `Its log has ${counted(warnings, 'warning')}.`);
  if (status === 'done' || status === 'partial') shell.done(outcome, words, remark ? [remark] : []);
  else if (error) shell.notify({ kind: 'error', text: `${failure}. ${error}` });
  else shell.done(`${jobStartedMessage}, as run ${id}`, words);
  if (id === null || error || !isUnderWay(run)) return;

  const { notice } = shell.state;
  const isStillShown = (): boolean => shell.state.notice === notice;
  lookAgain(shell, async () => {
    const now = isStillShown() && (await shell.place.api.jobs.run({ id }).catch(() => run));
    if (now && isStillShown()) tellEnd(shell, now, failure, words);
  });
}
