import { setTimeout as pause } from 'node:timers/promises';
import type { Order } from '../../api/order.ts';
import { PlannerError } from '../../domain/errors.ts';
import * as field from '../../domain/field-kinds.ts';
import { isWithStrella, type SyncTarget, syncNames, syncOf, syncTargets } from '../../domain/jobs/sync.ts';
import { type Context, command } from '../kit/command.ts';
import { eachOrder, orderNumbers, selectOrders } from './each-order.ts';

const longestWait = 5 * 60_000;

export default command({
  description:
    'It posts each order as JSON to the setting strella.url if the order is with Strella, else to orderSync.url, and waits for the answer.',
  examples: ['planner orders sync 100231', 'planner orders sync 100231 100232 --to orders'],
  args: { numbers: orderNumbers },
  flags: { to: field.choice(syncTargets, { label: 'Where to, whatever the order', placeholder: 'SYSTEM' }) },
  async run({ numbers, to }, context) {
    const { api, print } = context;
    await eachOrder(await selectOrders(numbers, context), 'synced', context, async (id) => {
      const target = to ?? (isWithStrella(await api.orders.get({ id })) ? 'strella' : 'orders');
      const order = await print.progress(syncNames[target], async () => {
        const started = await api.orderSync[target]({ id });
        return print.isDryRun ? started : succeeded(started, target, context);
      });
      return { ...order, warnings: [], changes: [] };
    });
  },
});

async function succeeded(started: Order, target: SyncTarget, { api }: Context): Promise<Order> {
  const deadline = Date.now() + longestWait;
  let order = started;
  for (let rest = 20; ; rest = Math.min(rest * 2, 500)) {
    const { status, message } = syncOf(order, target);
    if (status === 'SUCCESS') return order;
    if (status === 'FAILURE' || message || Date.now() > deadline) {
      const cause = message ?? 'No attempt ended within 5 minutes.';
      throw new PlannerError('failed', `${syncNames[target]} of order ${order.number} failed. ${cause}`, {
        hint: status === 'FAILURE' ? 'Mend the cause, and sync it again.' : 'The service goes on trying.',
      });
    }
    await pause(rest);
    order = await api.orders.get({ id: order.id });
  }
}
