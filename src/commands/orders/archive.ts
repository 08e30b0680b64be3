import type { SavedOrder } from '../../api/order.ts';
import { seasonField } from '../../api/routes/order-actions.ts';
import { counted } from '../../domain/text.ts';
import { command } from '../kit/command.ts';
import { eachOrder, orderNumbers, selectOrders } from './each-order.ts';

export default command({
  description:
    'It asks first. Only cancelled or completed orders are moved. "planner orders list --season NAME" shows them afterwards.',
  examples: [
    'planner orders archive 100231 --season 2025',
    'planner orders list --status completed,cancelled --numbers | planner orders archive - --season 2025 --yes',
  ],
  args: { numbers: orderNumbers },
  form: { season: seasonField },
  async run({ numbers, form }, context) {
    const { api, ask } = context;
    const selection = await selectOrders(numbers, context);
    const season = form.season ?? (await ask.text('Season', { flag: '--season' }));
    const what = selection.single ? `order ${selection.single}` : counted(selection.numbers.length, 'order');
    if (selection.numbers.length > 0) await ask.confirm(`Archive ${what} to the season ${season}?`);
    const archive = async (id: number): Promise<SavedOrder> =>
      (await api.orderActions.archive({ ids: [id], season })).orders[0] as SavedOrder;
    await eachOrder(selection, 'archived', context, archive, { showsChanges: true });
  },
});
