import { syncOutcome } from '../../api/sync-outcome.ts';
import * as field from '../../domain/field-kinds.ts';
import { isWithStrella, syncNames, syncTargets } from '../../domain/jobs/sync.ts';
import { command } from '../kit/command.ts';
import { eachOrder, orderNumbers, selectOrders } from './each-order.ts';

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
        if (print.isDryRun) return started;
        const outcome = await syncOutcome(api, started, target);
        if (outcome.failure) throw outcome.failure;
        return outcome.order;
      });
      return { ...order, warnings: [], changes: [] };
    });
  },
});
