import { PlannerError } from '../../domain/errors.ts';
import { orders } from '../../resources/orders.ts';
import { joinText } from '../../resources/view.ts';
import { command } from '../kit/command.ts';
import { words } from '../kit/words.ts';
import { oneOrder } from './each-order.ts';
import { orderNumber } from './number.ts';

function materialOf(typed: string): object {
  const [material, quantity, ...batch] = typed.split(':');
  if (quantity !== undefined) return { material, quantity, batchNumber: batch.join(':') };
  throw new PlannerError('usage', `Write a material as NUMBER:QUANTITY:BATCH. "${typed}" has no ":".`);
}

export default command({
  description:
    'It asks first, and cannot be undone. Without --material, the materials entered on the order are taken as used.',
  examples: [
    'planner orders self-complete 100321',
    'planner orders self-complete 100321 --material SAMPLE-01:3:L2609 --material SAMPLE-02:1:L2611 --yes',
  ],
  args: { number: orderNumber },
  flags: {
    material: words({ label: 'What was used', help: 'repeat it for several', placeholder: 'NUMBER:QUANTITY:BATCH' }),
  },
  prints: orders,
  async run({ number, material }, context) {
    const { api, ask } = context;
    const materials = material?.map(materialOf);
    await oneOrder(number, 'self-completed', context, async (id) => {
      // What the user saw is what is recorded, however long the question stood.
      let version: number | undefined;
      await ask.confirm(async () => {
        ({ version } = await api.orders.status({ id }));
        const { materialOrdersUsed } = await api.orderActions.selfComplete(
          { id, version, materials },
          { dryRun: true },
        );
        const used = materialOrdersUsed.map(({ ceiledQuantity, name, batchNumber }) =>
          joinText(' ', ceiledQuantity, '×', name, batchNumber && `(batch ${batchNumber})`),
        );
        return `Self-complete order ${number} with ${used.join(', ')}? It can no longer be edited afterwards.`;
      });
      return api.orderActions.selfComplete({ id, version, materials });
    });
  },
});
