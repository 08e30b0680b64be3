import { orderIdOf } from '../../../api/lookups.ts';
import { command } from '../../kit/command.ts';
import { fileId, orderNumber } from '../number.ts';
import { out, saveDownload, savedFile } from './save.ts';

export default command({
  examples: ['planner orders download attachment 100323 1 --out door.jpg'],
  args: { number: orderNumber, attachmentId: fileId },
  flags: { out },
  prints: savedFile,
  async run({ number, attachmentId, out }, context) {
    const { api } = context;
    await saveDownload(out, context, async () =>
      api.orderFiles.download({ id: await orderIdOf(api, number), attachmentId }),
    );
  },
});
