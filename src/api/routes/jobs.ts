import * as z from 'zod';
import * as field from '../../domain/field-kinds.ts';
import { aficStatuses } from '../../domain/jobs/afic.ts';
import { jobField, jobNames, jobOptions, jobStatuses } from '../../domain/jobs/jobs.ts';
import { pageInput, pageOf } from '../paging.ts';
import { route } from '../route.ts';
import { byId, nothing, optionalNumber, optionalText, readInput, whole } from '../schemas.ts';

export const jobRun = z.object({
  /** Null in a dry run, which is not stored. */
  id: optionalNumber,
  job: z.enum(jobNames),
  status: z.enum(jobStatuses),
  user: z.string(),
  scheduled: z.boolean(),
  attempts: z.number(),
  /** What it did, in a sentence. */
  summary: optionalText,
  /** Why its latest attempt failed. */
  error: optionalText,
  warnings: z.number(),
  /** While it runs. */
  progress: optionalText,
  importId: optionalNumber,
  filesDone: z.number(),
  filesTotal: z.number(),
  createdAt: z.string(),
  nextAttemptAt: optionalText,
  finishedAt: optionalText,
});
export type JobRun = z.output<typeof jobRun>;

const logLine = z.object({ at: z.string(), level: z.enum(['info', 'warning', 'error']), message: z.string() });
export type LogLine = z.output<typeof logLine>;

export const loggedRun = jobRun.extend({ log: z.array(logLine) });
export type LoggedRun = z.output<typeof loggedRun>;

export const job = z.object({
  id: z.number(),
  /** The spec's word for its name. */
  url: z.enum(jobNames),
  name: z.string(),
  /** Why it cannot run, with the mend. */
  notSetUp: optionalText,
  schedule: z.object({ cron: z.string(), zone: z.string(), nextAt: optionalText, user: optionalText }).nullable(),
  lastRun: jobRun.nullable(),
});
export type Job = z.output<typeof job>;

export const aficRun = z.object({
  /** That of its job run. */
  id: z.number(),
  dateStart: z.string(),
  dateEnd: optionalText,
  status: z.literal(Object.values(aficStatuses)),
  statusName: z.string(),
  nbFilesTransfered: z.number(),
  nbFilesTotal: z.number(),
  /** The spec's error code, from 1 to 4. */
  error: optionalNumber,
  errorMessage: optionalText,
  user: z.string(),
});
export type AficRun = z.output<typeof aficRun>;

export const trouble = z.object({
  kind: z.enum(['overdueRuns', 'overdueSchedule', 'waitingMail', 'failedMail', 'job', 'failedSyncs']),
  /** A warning may be meant, as mail that waits in a workspace with no mail server. */
  severity: z.enum(['failure', 'warning']),
  message: z.string(),
  hint: z.string(),
  since: z.string(),
});
export type Trouble = z.output<typeof trouble>;

export const runFilters = {
  job: field.many(jobField),
  status: field.many(field.choice(jobStatuses, { label: 'Status' })),
};
export const runSorts = ['id'] as const;

export const scheduleFields = {
  cron: field.text({ label: 'Cron line', help: 'minute, hour, day, month and weekday', required: true }),
  zone: field.text({ label: 'Time zone', help: 'such as Europe/Rome; by default UTC', placeholder: 'ZONE' }),
};

const url = z.enum(jobNames);
const read = { method: 'GET', policy: 'admin', effect: 'read' } as const;
const write = { policy: 'admin', effect: 'write' } as const;

export const routes = {
  list: route({ ...read, path: '/v1/planner/jobs', summary: 'list jobs', input: nothing, output: z.array(job) }),
  start: route({
    ...write,
    method: 'POST',
    path: '/v1/planner/jobs/{url}/{id}',
    summary: 'run a job',
    input: readInput(jobOptions, { url, id: whole }),
    output: loggedRun,
  }),
  schedule: route({
    ...write,
    method: 'PUT',
    path: '/v1/planner/job-schedules/{url}',
    summary: 'schedule a job',
    input: readInput(scheduleFields, { url }),
    output: job,
  }),
  unschedule: route({
    ...write,
    method: 'DELETE',
    path: '/v1/planner/job-schedules/{url}',
    summary: "remove a job's schedule",
    input: z.strictObject({ url }),
    output: job,
  }),
  runs: route({
    ...read,
    method: 'POST',
    path: '/v1/planner/job-runs/page',
    summary: 'list the runs of jobs',
    paged: true,
    input: pageInput(runFilters, runSorts),
    output: pageOf(jobRun),
  }),
  run: route({ ...read, path: '/v1/planner/job-runs/{id}', summary: 'read a run', input: byId, output: loggedRun }),
  grid: route({
    ...read,
    path: '/data/{url}',
    summary: "list a job's runs",
    input: pageInput({ url: { ...jobField, required: true } }, runSorts),
    output: pageOf(jobRun),
  }),
  startAfic: route({
    ...write,
    method: 'POST',
    path: '/ws/sftp/afic/start',
    summary: 'start the AFIC export',
    input: nothing,
    output: z.literal('OK').nullable(),
  }),
  aficRuns: route({
    ...read,
    path: '/v1/planner/stats/aficstats',
    summary: 'list the runs of the AFIC export',
    paged: true,
    input: pageInput({}, runSorts),
    output: pageOf(aficRun),
  }),
  troubles: route({
    ...read,
    path: '/v1/planner/background/troubles',
    summary: 'see what background work is stuck or failing',
    input: nothing,
    output: z.array(trouble),
  }),
};
