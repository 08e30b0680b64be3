import { command } from '../kit/command.ts';
import { eachOrder, orderNumbers, selectOrders } from './each-order.ts';
import { reasonForm, reasonOf } from './reason.ts';

export default command({
  description: 'The order is CREATED again, so that its customers, room, crop and materials can be changed.',
  examples: ['planner orders unrelease 100323 --reason "Wrong room"'],
  args: { numbers: orderNumbers },
  form: reasonForm,
  async run({ numbers, form }, context) {
    const { api } = context;
    const selection = await selectOrders(numbers, context);
    const message = await reasonOf(form, context);
    await eachOrder(selection, 'unreleased', context, (id) => api.orderActions.unrelease({ id, message }));
  },
});
