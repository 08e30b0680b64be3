import { motives } from '../../resources/order-actions.ts';
import { command } from '../kit/command.ts';

export default command({
  description: 'The specification does not show its list, so this one is assumed.',
  examples: ['planner orders motives'],
  prints: motives,
  async run(_, { api, print }) {
    await print.list(motives, [await api.orderActions.motives({ orderType: 'HARVISTA_MAINTENANCE_SERVICE' })]);
  },
});
