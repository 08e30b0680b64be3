import { orderIdOf } from '../../api/lookups.ts';
import { actionOffers } from '../../resources/order-actions.ts';
import { command } from '../kit/command.ts';
import { orderNumber } from './number.ts';

export default command({
  description: 'The answer is for you: your role counts as well as the order.',
  examples: ['planner orders actions 100323', 'planner orders actions 100323 --as planner@demo.example --json'],
  args: { number: orderNumber },
  prints: actionOffers,
  async run({ number }, { api, print }) {
    await print.list(actionOffers, [await api.orderActions.offered({ id: await orderIdOf(api, number) })]);
  },
});
