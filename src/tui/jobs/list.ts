import type { Api } from '../../api/client.ts';
import type { Job, Trouble } from '../../api/routes/jobs.ts';
import { jobsView, troublesView } from '../../resources/jobs.ts';
import { type ListDescription, wholeList } from '../records/description.ts';
import { openList } from '../records/list-screen.tsx';
import type { Shell } from '../shell/shell.ts';
import { whyNoTask } from '../shell/task.ts';
import { runDialog, scheduleDialog, unscheduleDialog } from './dialogs.ts';
import { isUnderWay, runList } from './runs.ts';

function troubleList(): ListDescription<Trouble & { id: number }> {
  const columns = troublesView.columns.map((each) => ({ ...each, shrinks: each.header === 'What' }));
  const rows = async (api: Api) => (await api.jobs.troubles()).map((each, index) => ({ ...each, id: index + 1 }));
  return wholeList({ noun: troublesView.noun, columns }, rows, {
    title: 'Stuck or failing',
    find: undefined,
    advice: 'No background work is stuck or failing.',
  });
}

export function jobList(shell: Shell): ListDescription<Job> {
  return wholeList<Job>(jobsView, (api) => api.jobs.list(), {
    nameOf: ({ url }) => url,
    find: undefined,
    moreLines: ({ notSetUp, schedule, lastRun }) => [
      { label: 'Result', text: lastRun?.progress ?? lastRun?.error ?? lastRun?.summary },
      { label: 'Runs as', text: schedule?.user },
      { label: 'To set up', text: notSetUp, tone: 'warning' },
    ],
    isBusy: ({ lastRun }) => isUnderWay(lastRun),
    open: ({ url }) => openList(shell, runList(), { job: url === 'afic' || url === 'all' ? [url] : [url, 'all'] }),
    actions: {
      runJob: {
        help: 'Run the job',
        writes: true,
        whyNot: ({ notSetUp, lastRun }) =>
          notSetUp ?? whyNoTask(shell) ?? (lastRun?.status === 'running' && 'It is running already.'),
        onRow: (job) => shell.showDialog(runDialog(shell, job)),
      },
      scheduleJob: {
        help: 'Schedule the job',
        writes: true,
        onRow: (job, list) => shell.showDialog(scheduleDialog(job, list)),
      },
      unscheduleJob: {
        help: "Remove the job's schedule",
        writes: true,
        whyNot: ({ schedule }) => !schedule && 'It has no schedule.',
        onRow: (job, list) => shell.showDialog(unscheduleDialog(job, list)),
      },
      allRuns: { help: 'List the runs of every job', onList: () => openList(shell, runList()) },
      checkJobs: {
        help: 'List what is stuck or failing',
        async onList() {
          await openList(shell, troubleList());
          shell.done(undefined, ['jobs', 'check']);
        },
      },
    },
  });
}
