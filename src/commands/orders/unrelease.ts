import { command } from '../kit/command.ts';
import { word } from '../kit/words.ts';
import { eachOrder, orderNumbers, selectOrders } from './each-order.ts';

export default command({
  description: 'The order is CREATED again, so that its customers, room, crop and materials can be changed.',
  examples: ['planner orders unrelease 100231 --reason "Wrong room"'],
  args: { numbers: orderNumbers },
  form: { reason: word({ label: 'Why', placeholder: 'TEXT' }) },
  async run({ numbers, form }, context) {
    const { api, ask } = context;
    const selection = await selectOrders(numbers, context);
    const message = String(form.reason ?? (await ask.text('Reason', { flag: '--reason' })));
    await eachOrder(selection, 'unreleased', context, (id) => api.orderActions.unrelease({ id, message }));
  },
});
