import { jobField } from '../../domain/jobs/jobs.ts';
import { jobRuns } from '../../resources/jobs.ts';
import type { Command } from '../kit/command.ts';
import { listCommand } from '../kit/list.ts';

const { job: _, ...filters } = jobRuns.filters;
const list = listCommand(jobRuns, {
  examples: ['planner jobs runs', 'planner jobs runs sold-to --status failed,interrupted'],
  numberOf: ({ id }) => id ?? '',
});

export default {
  ...list,
  args: { job: { ...jobField, optional: true } },
  form: filters,
  run: ({ job, ...input }, context) => list.run({ ...input, form: { ...input.form, job } } as never, context),
} satisfies Command;
