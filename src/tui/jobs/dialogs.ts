import { type Job, scheduleFields } from '../../api/routes/jobs.ts';
import { wallClock } from '../../domain/days.ts';
import * as field from '../../domain/field-kinds.ts';
import { jobFailedMessage, jobOptions, scheduleNote } from '../../domain/jobs/jobs.ts';
import { confirmDialog } from '../dialogs/confirm.ts';
import { flagsOf } from '../form/command.ts';
import type { FormFields, Values } from '../form/fields.ts';
import { formDialog } from '../form/layers.tsx';
import type { ListContext } from '../records/description.ts';
import type { Dialog } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { startTask } from '../shell/task.ts';
import { paragraph } from '../text/wrap.ts';
import { runLoss, showRun, tellEnd } from './runs.ts';

const dryRunField = field.boolean({ label: 'Dry run', help: 'reads and checks, and changes nothing' });

export function runDialog(shell: Shell, { id, url, name }: Job): Dialog {
  const fields: FormFields = { dryRun: dryRunField, ...(url !== 'afic' && jobOptions) };

  function start(input: Values): void {
    const given = Object.fromEntries(Object.entries(input).filter(([, value]) => value));
    const { dryRun, ...options } = given;
    startTask(shell, {
      title: `Running ${name}`,
      failure: jobFailedMessage,
      loss: runLoss,
      send: (call) => shell.session.api.jobs.start({ ...options, url, id }, { ...call, dryRun: dryRun === true }),
      ended(run, isInView) {
        if (isInView) showRun(shell, run);
        tellEnd(shell, run, jobFailedMessage, [
          'jobs',
          'run',
          url,
          ...(flagsOf(fields, given, Object.keys(given)) ?? []),
        ]);
      },
    });
  }

  const submitting = Object.entries(fields).map(([key, each]) => [key, { ...each, submits: true }]);
  return formDialog(shell, {
    title: `Run ${name}`,
    verb: 'run',
    disposable: true,
    sections: [{ fields: Object.fromEntries(submitting) }],
    send: (input) => input,
    sent: start,
  });
}

export function scheduleDialog({ url, name, schedule }: Job, { shell, changed }: ListContext<Job>): Dialog {
  return formDialog(shell, {
    title: `Schedule ${name}`,
    intro: (width) => paragraph(`"30 2 * * *" is every day at 02:30. ${scheduleNote}`, width),
    sections: [{ fields: scheduleFields }],
    values: { cron: schedule?.cron, zone: schedule?.zone },
    send: (input) => shell.session.api.jobs.schedule({ ...input, url }),
    sent(job) {
      const { cron = '', zone = '', nextAt = null } = job.schedule ?? {};
      changed(job);
      shell.done(
        `The job ${url} was scheduled, first for ${wallClock(nextAt)} UTC`,
        ['jobs', 'schedule', url, cron, '--tz', zone],
        job.notSetUp ? [job.notSetUp] : [],
      );
    },
  });
}

export function unscheduleDialog({ url, name, schedule }: Job, { shell, changed }: ListContext<Job>): Dialog {
  return confirmDialog(shell, {
    title: `Remove the schedule of ${name}?`,
    text: `${schedule?.cron} ${schedule?.zone}`,
    async confirm() {
      changed(await shell.session.api.jobs.unschedule({ url }));
      shell.done(`The schedule of ${url} was removed`, ['jobs', 'schedule', url, '--off']);
    },
  });
}
