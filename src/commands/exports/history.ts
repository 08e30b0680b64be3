import { PlannerError } from '../../domain/errors.ts';
import { exportHistory } from '../../resources/exports.ts';
import { aficRuns } from '../../resources/jobs.ts';
import type { Command } from '../kit/command.ts';
import { listCommand } from '../kit/list.ts';

const history = listCommand(exportHistory, {
  description:
    'Every export and printed document, the newest first, with how it ended. A dry run is not listed. --type afic alone lists the AFIC runs with their own statuses and error codes.',
  examples: ['planner exports history', 'planner exports history --type invoicing --status failed,overload'],
  numberOf: ({ id }) => id,
});

export default {
  ...history,
  // Which fields there are depends on the type.
  prints: undefined,
  run(input, context) {
    const { type, ...others } = input.form;
    if (String(type).toLowerCase() !== 'afic') return history.run(input, context);
    if (input.sort || Object.values(others).some((value) => value !== undefined)) {
      throw new PlannerError('usage', '--type afic takes no other filter, and no --sort.', {
        hint: '"planner jobs runs afic" filters the same runs by status.',
      });
    }
    const afic = listCommand(aficRuns, { examples: [], numberOf: ({ id }) => id });
    return afic.run({ ...input, form: {} } as typeof input, context);
  },
} satisfies Command;
