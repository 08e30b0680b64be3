import { command } from '../kit/command.ts';
import { eachOrder, orderNumbers, selectOrders } from './each-order.ts';

export default command({
  description: 'An order needs its appointment and its people before it can be released.',
  examples: [
    'planner orders release 100381',
    'planner orders list --status created --applicator applicator@demo.example --numbers | planner orders release -',
  ],
  args: { numbers: orderNumbers },
  async run({ numbers }, context) {
    await eachOrder(await selectOrders(numbers, context), 'released', context, (id) =>
      context.api.orders.release({ id }),
    );
  },
});
