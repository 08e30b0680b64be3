import { scheduleFields } from '../../api/routes/jobs.ts';
import { wallClock } from '../../domain/days.ts';
import { PlannerError } from '../../domain/errors.ts';
import { jobField, scheduleNote } from '../../domain/jobs/jobs.ts';
import { jobsView } from '../../resources/jobs.ts';
import { command } from '../kit/command.ts';
import { toggle, word } from '../kit/words.ts';

export default command({
  description: `${scheduleNote} Firings that were missed meanwhile become one, when it starts. The job runs as you.`,
  examples: [
    'planner jobs schedule all "30 2 * * *" --tz Europe/Rome',
    'planner jobs schedule afic @hourly',
    'planner jobs schedule all --off',
  ],
  args: {
    job: jobField,
    cron: {
      ...word({ label: 'Minute, hour, day, month and weekday, in quotes', placeholder: 'CRON' }),
      optional: true,
    },
  },
  flags: { tz: scheduleFields.zone, off: toggle('Remove the schedule') },
  prints: jobsView,
  async run({ job: url, cron, tz: zone, off }, { api, print }) {
    if (off ? cron !== undefined || zone : cron === undefined) {
      throw new PlannerError('usage', 'Give either a cron line, such as "30 2 * * *", or --off.');
    }
    if (off) return print.saved(jobsView, await api.jobs.unschedule({ url }), `The schedule of ${url}`, 'removed');
    const job = await api.jobs.schedule({ url, cron, zone });
    const next = wallClock(job.schedule?.nextAt ?? null);
    await print.saved(jobsView, job, `The job ${url}`, `scheduled, first for ${next} UTC`);
    print.note(scheduleNote);
    if (job.notSetUp) print.warn(job.notSetUp);
  },
});
