import { command } from '../kit/command.ts';
import { eachOrder, orderNumbers, selectOrders } from './each-order.ts';

export default command({
  description: 'An order that came from another system is ONLINE until it is accepted. Then it is CREATED.',
  examples: ['planner orders accept 100343', 'planner orders list --status online --numbers | planner orders accept -'],
  args: { numbers: orderNumbers },
  async run({ numbers }, context) {
    await eachOrder(await selectOrders(numbers, context), 'accepted', context, (id) =>
      context.api.orderActions.accept({ id }),
    );
  },
});
