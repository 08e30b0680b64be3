import { aficFailedMessage, noAficFilesMessage } from '../../domain/jobs/afic.ts';
import { jobs } from '../../domain/jobs/jobs.ts';
import { loggedRunView, startAficRun } from '../../resources/jobs.ts';
import { followRun, waitFlag } from '../jobs/follow.ts';
import { command } from '../kit/command.ts';

export default command({
  description:
    'It sends, over SFTP, each completed checklist of an order with an AFIC order number that has not been sent. The settings afic.* name the server. A dry run signs in to it, and writes nothing.',
  examples: ['planner exports afic --wait', 'planner exports afic --dry-run'],
  flags: { wait: waitFlag },
  prints: loggedRunView,
  async run({ wait }, context) {
    const { api, print, globals } = context;
    await followRun(
      async (call) => {
        // The spec's route answers only "OK", which would tell nothing of a dry run.
        if (print.isDryRun) return api.jobs.start({ url: 'afic', id: jobs.afic.id }, call);
        const run = await startAficRun(api, call);
        if (run) return run;
        print.note(noAficFilesMessage);
        if (globals.format === 'json') await print.json(null);
      },
      aficFailedMessage,
      wait,
      context,
    );
  },
});
