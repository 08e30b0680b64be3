import { statuses } from '../../domain/orders/status.ts';
import { command } from '../kit/command.ts';
import { word } from '../kit/words.ts';
import { eachOrder, orderNumbers, selectOrders } from './each-order.ts';

export default command({
  description: 'The order becomes READY TO WORK, in the season CURRENT. The reason goes into its history.',
  examples: ['planner orders reopen 100231 --reason "Cancelled by mistake"'],
  args: { numbers: orderNumbers },
  form: { reason: word({ label: 'Why', placeholder: 'TEXT' }) },
  async run({ numbers, form }, context) {
    const { api, ask } = context;
    const selection = await selectOrders(numbers, context);
    // Asked once: a batch shares its reason.
    const message = String(form.reason ?? (await ask.text('Reason', { flag: '--reason' })));
    await eachOrder(selection, 'reopened', context, (id) =>
      api.orders.setStatus({ id, status: statuses.scheduled.code, message }),
    );
  },
});
