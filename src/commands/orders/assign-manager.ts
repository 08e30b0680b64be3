import type { SavedOrder } from '../../api/order.ts';
import { managerField } from '../../api/routes/order-actions.ts';
import { command } from '../kit/command.ts';
import { eachOrder, orderNumbers, selectOrders } from './each-order.ts';

const fields = { accountManager: { ...managerField, required: true } };

export default command({
  description: 'It works in every status, so finished orders can be given their manager too.',
  examples: ['planner orders assign-manager 100231 100232 --manager 9001'],
  args: { numbers: orderNumbers },
  form: fields,
  async run({ numbers, form }, context) {
    const { api, ask } = context;
    const selection = await selectOrders(numbers, context);
    const manager = await ask.form(fields, form);
    const assign = async (id: number): Promise<SavedOrder> =>
      (await api.orderActions.assignManager({ orderId: [id], ...manager })).orders[0] as SavedOrder;
    await eachOrder(selection, 'assigned', context, assign, { showsChanges: true });
  },
});
