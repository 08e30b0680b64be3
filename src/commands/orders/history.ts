import { orderIdOf } from '../../api/lookups.ts';
import { orderHistory } from '../../resources/orders.ts';
import { command } from '../kit/command.ts';
import { orderNumber } from './number.ts';

export default command({
  examples: ['planner orders history 100231', 'planner orders history 100231 --json'],
  args: { number: orderNumber },
  prints: orderHistory,
  async run({ number }, { api, print }) {
    await print.list(orderHistory, [await api.orders.history({ id: await orderIdOf(api, number) })]);
  },
});
