import { PlannerError } from '../../domain/errors.ts';
import { troublesView } from '../../resources/jobs.ts';
import { command } from '../kit/command.ts';

export default command({
  description: 'It looks at jobs, schedules, mail and syncs, and exits with 1 on a failure. A warning is exit 0.',
  examples: ['planner jobs check'],
  prints: troublesView,
  async run(_, { api, print }) {
    const troubles = await api.jobs.troubles();
    await print.list(troublesView, [troubles]);
    if (troubles.length === 0) print.note('No background work is stuck or failing.');
    if (troubles.some(({ severity }) => severity === 'failure')) {
      throw new PlannerError('failed', 'Background work is stuck or failing.', { hint: 'Each line names its mend.' });
    }
  },
});
