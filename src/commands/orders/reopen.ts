import { statuses } from '../../domain/orders/status.ts';
import { command } from '../kit/command.ts';
import { eachOrder, orderNumbers, selectOrders } from './each-order.ts';
import { reasonForm, reasonOf } from './reason.ts';

export default command({
  description: 'The order becomes READY TO WORK, in the season CURRENT. The reason goes into its history.',
  examples: ['planner orders reopen 100363 --reason "Cancelled by mistake"'],
  args: { numbers: orderNumbers },
  form: reasonForm,
  async run({ numbers, form }, context) {
    const { api } = context;
    const selection = await selectOrders(numbers, context);
    const message = await reasonOf(form, context);
    await eachOrder(selection, 'reopened', context, (id) =>
      api.orders.setStatus({ id, status: statuses.scheduled.code, message }),
    );
  },
});
