import type { Api, CallOptions } from '../api/client.ts';
import {
  aficRun,
  type Job,
  type JobRun,
  job,
  jobRun,
  type LoggedRun,
  loggedRun,
  runFilters,
  runSorts,
  type Trouble,
  trouble,
} from '../api/routes/jobs.ts';
import { wallClock } from '../domain/days.ts';
import { aficStatuses } from '../domain/jobs/afic.ts';
import type { JobStatus } from '../domain/jobs/jobs.ts';
import { counted } from '../domain/text.ts';
import { type Column, joinText, resource, type Tone, type View } from './view.ts';

const tones: Record<JobStatus, Tone> = {
  waiting: 'active',
  running: 'active',
  done: 'good',
  partial: 'warning',
  failed: 'bad',
  interrupted: 'bad',
  'timed-out': 'bad',
};

const toneOf = ({ status, warnings }: JobRun): Tone => (status === 'done' && warnings > 0 ? 'warning' : tones[status]);
const startedBy = ({ scheduled, user }: JobRun): string => (scheduled ? `schedule of ${user}` : user);

export const jobsView: View<Job> = {
  noun: ['job', 'jobs'],
  schema: job,
  columns: [
    { header: 'Job', text: ({ url }) => url },
    { header: 'Does', text: ({ name }) => name, shrinks: true, optional: true },
    {
      header: 'Set up',
      text: ({ notSetUp }) => (notSetUp ? 'no' : 'yes'),
      tone: ({ notSetUp }) => (notSetUp ? 'muted' : undefined),
    },
    { header: 'Schedule', text: ({ schedule }) => joinText(' ', schedule?.cron, schedule?.zone), shrinks: true },
    { header: 'Next (UTC)', text: ({ schedule }) => wallClock(schedule?.nextAt ?? null), optional: true },
    { header: 'Last run (UTC)', text: ({ lastRun }) => wallClock(lastRun?.createdAt ?? null) },
    {
      header: 'Status',
      text: ({ lastRun }) => lastRun?.status,
      tone: ({ lastRun }) => (lastRun ? toneOf(lastRun) : undefined),
    },
  ],
};

const runColumns: Column<JobRun>[] = [
  { header: 'Id', text: ({ id }) => id, align: 'right' },
  { header: 'Job', text: (run) => run.job },
  { header: 'Started (UTC)', text: ({ createdAt }) => wallClock(createdAt) },
  { header: 'Status', text: ({ status }) => status, tone: toneOf },
  { header: 'By', text: startedBy, shrinks: true, optional: true },
  {
    header: 'Result',
    text: ({ progress, error, summary, warnings }) =>
      progress ?? error ?? joinText(' ', warnings > 0 && `${counted(warnings, 'warning')}.`, summary),
    shrinks: true,
  },
];

export const jobRuns = resource({
  noun: ['run', 'runs'],
  schema: jobRun,
  filters: runFilters,
  sorts: runSorts,
  page: (api) => api.jobs.runs,
  columns: runColumns,
});

export const loggedRunView: View<LoggedRun> = {
  noun: jobRuns.noun,
  schema: loggedRun,
  columns: runColumns,
  details: (run) => [
    {
      title: `Run ${run.id} of ${run.job}`,
      lines: [
        { label: 'Status', text: run.status, tone: toneOf(run) },
        { label: 'Progress', text: run.progress },
        { label: 'Result', text: run.summary },
        { label: 'Why', text: run.error },
        { label: 'Files', text: run.filesTotal > 0 ? `${run.filesDone} of ${run.filesTotal}` : null },
        { label: 'Import', text: run.importId },
        { label: 'Started by', text: startedBy(run) },
        { label: 'Started (UTC)', text: wallClock(run.createdAt) },
        { label: 'Attempts', text: run.attempts },
        { label: 'Next attempt', text: wallClock(run.nextAttemptAt) },
        { label: 'Ended', text: wallClock(run.finishedAt) },
      ],
    },
    {
      title: 'Log',
      lines: run.log.map(({ at, level, message }) => ({
        label: at.slice(11, 19),
        text: level === 'info' ? message : `${level}: ${message}`,
        tone: level === 'info' ? undefined : level === 'error' ? 'bad' : 'warning',
      })),
    },
  ],
};

export const aficRuns = resource({
  filters: {},
  sorts: runSorts,
  page: (api) => api.jobs.aficRuns,
  noun: ['AFIC run', 'AFIC runs'],
  schema: aficRun,
  columns: [
    { header: 'Run', text: ({ id }) => id, align: 'right' },
    { header: 'Started (UTC)', text: ({ dateStart }) => wallClock(dateStart) },
    { header: 'Ended', text: ({ dateEnd }) => wallClock(dateEnd), optional: true },
    {
      header: 'Status',
      text: ({ statusName }) => statusName,
      tone: ({ status }) =>
        status === aficStatuses.PROCESSING ? 'active' : status === aficStatuses.DONE ? 'good' : 'bad',
    },
    { header: 'Files', text: (run) => `${run.nbFilesTransfered} of ${run.nbFilesTotal}` },
    { header: 'Error', text: ({ error, errorMessage }) => joinText(': ', error, errorMessage), shrinks: true },
  ],
});

export const troublesView: View<Trouble> = {
  noun: ['trouble', 'troubles'],
  schema: trouble,
  columns: [
    {
      header: 'Severity',
      text: ({ severity }) => severity,
      tone: ({ severity }) => (severity === 'failure' ? 'bad' : 'warning'),
    },
    { header: 'Since (UTC)', text: ({ since }) => wallClock(since) },
    { header: 'What', text: ({ message, hint }) => `${message} ${hint}` },
  ],
};

/** The spec's route does not name the run that it starts. With no checklist to send, there is none. */
export async function startAficRun(api: Api, options: CallOptions): Promise<LoggedRun | undefined> {
  if (!(await api.jobs.startAfic({}, options))) return undefined;
  const [latest] = (await api.jobs.aficRuns({ pageSize: 1 })).content;
  return latest && api.jobs.run({ id: latest.id });
}
