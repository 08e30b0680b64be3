import { jobFailedMessage, jobField, jobOptions, jobs } from '../../domain/jobs/jobs.ts';
import { loggedRunView } from '../../resources/jobs.ts';
import { command } from '../kit/command.ts';
import { followRun, waitFlag } from './follow.ts';

export default command({
  description:
    'The SAP jobs apply the new extracts in the inbox that the setting inbox.folder names. A service works in the background; an embedded workspace has none, so there the command does the work.',
  examples: ['planner jobs run all --wait', 'planner jobs run sold-to --dry-run', 'planner jobs run ship-to --again'],
  args: { job: jobField },
  flags: { wait: waitFlag, ...jobOptions },
  prints: loggedRunView,
  async run({ job, wait, form: _, ...options }, context) {
    await followRun(
      (call) => context.api.jobs.start({ url: job, id: jobs[job].id, ...options }, call),
      jobFailedMessage,
      wait,
      context,
    );
  },
});
