import type { Job } from '../../api/routes/jobs.ts';
import { isoInUtc } from '../../domain/days.ts';
import { PlannerError, refuseIfAny } from '../../domain/errors.ts';
import { whyNotSetUp } from '../../domain/jobs/connections.ts';
import { type JobName, jobFailedMessage, jobNames, jobs } from '../../domain/jobs/jobs.ts';
import { presentAficRun } from '../afic/present.ts';
import type { Handlers, ReadContext } from '../handlers.ts';
import { loadSettings } from '../settings/store.ts';
import { latestRuns, presentRun, readRun, runPage } from './read.ts';

export const handlers: Handlers<'jobs'> = {
  list: (_, context) => listJobs(context),

  async start({ url, id, ...options }, context) {
    if (id !== jobs[url].id) {
      throw new PlannerError('not_found', `${jobFailedMessage}: the id of ${url} is ${jobs[url].id}, not ${id}.`);
    }
    if (url === 'afic' && Object.values(options).some(Boolean)) {
      throw new PlannerError('invalid', `${jobFailedMessage}: the AFIC export takes no options.`);
    }
    return (await import('./start.ts')).startJob(url, options, context);
  },

  async schedule({ url, cron, zone }, context) {
    const { write, caller, now } = context;
    const timing = { cron: cron ?? '', zone: zone ?? 'UTC' };
    refuseIfAny('The job was not scheduled.', (await import('../../domain/jobs/cron.ts')).timingErrors(timing, now));
    const { saveSchedule } = await import('../schedules/fire.ts');
    return write(async (tx) => {
      await saveSchedule(tx, { name: url, ...timing, username: caller.username }, now);
      return readJob(url, { ...context, db: tx });
    });
  },

  unschedule: ({ url }, context) =>
    context.write(async (tx) => {
      await tx.deleteFrom('schedules').where('name', '=', url).execute();
      return readJob(url, { ...context, db: tx });
    }),

  runs: (input, context) => runPage(input, context, presentRun),
  run: ({ id }, context) => readRun(id, context),

  grid({ url, ...paging }, context) {
    const job = url as JobName;
    return runPage({ ...paging, job: job === 'afic' ? [job] : [job, 'all'] }, context, presentRun);
  },

  async startAfic(_, context) {
    const { requireSetUp, startJob } = await import('./start.ts');
    await requireSetUp(context.db, 'afic');
    const { unsentChecklists } = await import('../afic/unsent.ts');
    if ((await unsentChecklists(context.db)).length === 0) return null;
    await startJob('afic', {}, context);
    return 'OK';
  },
  aficRuns: (paging, context) => runPage({ ...paging, job: ['afic'] }, context, presentAficRun),

  troubles: async (_, context) => (await import('../runs/troubles.ts')).troublesOf(context),
};

async function listJobs(context: ReadContext): Promise<Job[]> {
  const settings = await loadSettings(context.db);
  const schedules = await context.db.selectFrom('schedules').selectAll().execute();
  const runs = await latestRuns(context);
  return jobNames.map((url) => {
    const { cron, zone, nextAt = null, username: user = null } = schedules.find(({ name }) => name === url) ?? {};
    return {
      id: jobs[url].id,
      url,
      name: jobs[url].title,
      notSetUp: whyNotSetUp(url, settings) ?? null,
      schedule: cron && zone ? { cron, zone, nextAt: nextAt && isoInUtc(nextAt), user } : null,
      lastRun: runs.find(({ job }) => job === url) ?? null,
    };
  });
}

async function readJob(name: JobName, context: ReadContext): Promise<Job> {
  return (await listJobs(context)).find(({ url }) => url === name) as Job;
}
