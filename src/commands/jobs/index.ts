import { group } from '../kit/command.ts';

export default group({
  list: { summary: 'List the jobs, with their schedules and last runs', load: () => import('./list.ts') },
  run: { summary: 'Run a job', load: () => import('./run.ts') },
  runs: { summary: 'List the runs of jobs, newest first', load: () => import('./runs.ts') },
  show: { summary: 'Show a run with its log', load: () => import('./show.ts') },
  schedule: { summary: 'Run a job at set times, or stop doing so', load: () => import('./schedule.ts') },
  check: { summary: 'Say what background work is stuck or failing', load: () => import('./check.ts') },
});
