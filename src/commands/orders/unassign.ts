import { command } from '../kit/command.ts';
import { word } from '../kit/words.ts';
import { eachOrder, orderNumbers, selectOrders } from './each-order.ts';

export default command({
  description: 'The order becomes UNASSIGNED and keeps its dates. Give it another applicator, then release it again.',
  examples: ['planner orders unassign 100323 100324 --reason "Off sick"'],
  args: { numbers: orderNumbers },
  form: { reason: word({ label: "Why, for the order's history", placeholder: 'TEXT' }) },
  async run({ numbers, form }, context) {
    await eachOrder(await selectOrders(numbers, context), 'unassigned', context, (id) =>
      context.api.orderActions.unassign({ id, message: form.reason?.toString() }),
    );
  },
});
