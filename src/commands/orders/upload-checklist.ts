import { fileLimits } from '../../domain/orders/files.ts';
import { orders } from '../../resources/orders.ts';
import { command } from '../kit/command.ts';
import { toggle, word } from '../kit/words.ts';
import { oneOrder } from './each-order.ts';
import { orderNumber } from './number.ts';
import { orderUploads } from './order-uploads.ts';

export default command({
  description: 'The order becomes COMPLETED, or COMPLETED PAPER with --paper.',
  examples: [
    'planner orders upload-checklist 100323 checklist.pdf',
    'planner orders upload-checklist 100323 scan.jpg --paper',
  ],
  args: { number: orderNumber, file: word({ label: `The completed checklist, of up to ${fileLimits.megabytes} MB` }) },
  flags: { paper: toggle('It was filled in on paper') },
  prints: orders,
  async run({ number, file, paper }, context) {
    const { api, print } = context;
    const files = await orderUploads([file], 'Checklist not uploaded');
    await oneOrder(number, 'completed', context, (id) => api.orderFiles.uploadChecklist({ id, paper }, { files }));
    if (!print.isDryRun) print.note('Checklist has been uploaded with success');
  },
});
