import { command } from '../kit/command.ts';
import { eachOrder, orderNumbers, selectOrders } from './each-order.ts';

export default command({
  description: 'The treatment has been done. The order is completed when its checklist is uploaded.',
  examples: ['planner orders apply 100323'],
  args: { numbers: orderNumbers },
  async run({ numbers }, context) {
    await eachOrder(await selectOrders(numbers, context), 'applied', context, (id) =>
      context.api.orderActions.apply({ id }),
    );
  },
});
