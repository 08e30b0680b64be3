import { orderIdOf } from '../../../api/lookups.ts';
import { command } from '../../kit/command.ts';
import { orderNumber } from '../number.ts';
import { out, saveDownload, savedFile } from './save.ts';

export default command({
  description: "It is the uploaded file. For a finished order without one, it is a PDF of the order's record.",
  examples: ['planner orders download checklist 100001 --out checklist.pdf'],
  args: { number: orderNumber },
  flags: { out },
  prints: savedFile,
  async run({ number, out }, context) {
    const { api } = context;
    await saveDownload(out, context, async () => api.orderFiles.checklist({ id: await orderIdOf(api, number) }));
  },
});
