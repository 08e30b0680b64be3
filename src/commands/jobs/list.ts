import { scheduleNote } from '../../domain/jobs/jobs.ts';
import { jobsView } from '../../resources/jobs.ts';
import { command } from '../kit/command.ts';

export default command({
  examples: ['planner jobs list'],
  prints: jobsView,
  async run(_, { api, print }) {
    const jobs = await api.jobs.list();
    await print.list(jobsView, [jobs]);
    for (const why of new Set(jobs.flatMap(({ notSetUp }) => notSetUp ?? []))) print.note(why);
    if (jobs.some(({ schedule }) => schedule)) print.note(scheduleNote);
  },
});
