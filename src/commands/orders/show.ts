import { orderByNumber } from '../../api/lookups.ts';
import { explainedOrder, orders } from '../../resources/orders.ts';
import { command } from '../kit/command.ts';
import { toggle } from '../kit/words.ts';
import { orderNumber } from './number.ts';

export default command({
  examples: [
    'planner orders show 100231',
    'planner orders show 100231 --json --fields status,shipTo.name',
    'planner orders show 100231 --as-input > order.json',
  ],
  args: { number: orderNumber },
  flags: {
    asInput: toggle('Print it as the JSON that "orders edit" and "orders create" take'),
    explain: toggle('Also show each step of its calculation'),
  },
  prints: orders,
  async run({ number, asInput, explain }, { api, print }) {
    const order = await orderByNumber(api, number);
    if (!asInput) return print.record(explain ? explainedOrder : orders, order);
    await print.json({ version: order.version, ...(await import('../../api/order-input.ts')).asInput(order) });
  },
});
