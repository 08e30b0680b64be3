import { assumptionsView } from '../../resources/doses.ts';
import { command } from '../kit/command.ts';

export default command({
  description:
    'An order that rests on one whose basis is "assumed" or "sample" cannot be released, unless doses.strict is false.',
  examples: ['planner assumptions list'],
  prints: assumptionsView,
  async run(_, { api, print }) {
    await print.list(assumptionsView, [await api.assumptions.list()]);
  },
});
