import { orderByNumber } from '../../api/lookups.ts';
import { wallClock } from '../../domain/days.ts';
import { statuses } from '../../domain/orders/status.ts';
import { counted } from '../../domain/text.ts';
import { joinText } from '../../resources/view.ts';
import { command } from '../kit/command.ts';
import { word } from '../kit/words.ts';
import { eachOrder, orderNumbers, selectOrders } from './each-order.ts';

export default command({
  description: 'It asks first. A cancelled order can be reopened.',
  examples: ['planner orders cancel 100323', 'planner orders cancel 100323 100324 --yes --reason "Harvest is late"'],
  args: { numbers: orderNumbers },
  form: { reason: word({ label: "Why, for the order's history", placeholder: 'TEXT' }) },
  async run({ numbers, form }, context) {
    const { api, ask } = context;
    const selection = await selectOrders(numbers, context);
    // What the user saw is what is cancelled, however long the question stood.
    let version: number | undefined;
    const question = async (): Promise<string> => {
      if (selection.single === undefined) return `Cancel ${counted(selection.numbers.length, 'order')}?`;
      const order = await orderByNumber(api, selection.single);
      version = order.version;
      const what = joinText(', ', order.shipToName, order.roomName, wallClock(order.applicationScheduledDate));
      return `Cancel order ${order.number} (${what})?`;
    };
    if (selection.numbers.length > 0) await ask.confirm(question);
    const change = { status: statuses.cancelled.code, message: form.reason?.toString(), version };
    await eachOrder(selection, 'cancelled', context, (id) => api.orders.setStatus({ id, ...change }));
  },
});
