import { orders } from '../../resources/orders.ts';
import { command } from '../kit/command.ts';
import { oneOrder } from './each-order.ts';
import { fileId, orderNumber } from './number.ts';

export default command({
  description: 'It asks first. The file is deleted, and the history keeps its name.',
  examples: ['planner orders detach 100323 1'],
  args: { number: orderNumber, attachmentId: fileId },
  prints: orders,
  async run({ number, attachmentId }, context) {
    const { api, ask } = context;
    await oneOrder(number, `cleared of attachment ${attachmentId}`, context, async (id) => {
      await ask.confirm(async () => {
        const { changes } = await api.orderFiles.detach({ id, attachmentId }, { dryRun: true });
        return `Delete ${changes[0]?.from} from order ${number}?`;
      });
      return api.orderFiles.detach({ id, attachmentId });
    });
  },
});
