import { orderByNumber } from '../../api/lookups.ts';
import { orders } from '../../resources/orders.ts';
import { command } from '../kit/command.ts';
import { orderNumber } from './number.ts';

export default command({
  examples: ['planner orders show 100231', 'planner orders show 100231 --json --fields status,shipTo.name'],
  args: { number: orderNumber },
  prints: orders,
  async run({ number }, { api, print }) {
    await print.record(orders, await orderByNumber(api, number));
  },
});
