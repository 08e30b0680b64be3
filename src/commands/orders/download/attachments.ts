import { orderIdOf } from '../../../api/lookups.ts';
import { command } from '../../kit/command.ts';
import { orderNumber } from '../number.ts';
import { out, saveDownload, savedFile } from './save.ts';

export default command({
  description: 'The zip also holds the completed checklist, if the order has one.',
  examples: ['planner orders download attachments 100001 --out order.zip'],
  args: { number: orderNumber },
  flags: { out },
  prints: savedFile,
  async run({ number, out }, context) {
    const { api } = context;
    await saveDownload(out, context, async (trial) =>
      api.documents.attachments({ orderId: await orderIdOf(api, number), trial }),
    );
  },
});
