import { orderIdOf } from '../../api/lookups.ts';
import { orderFiles } from '../../resources/order-files.ts';
import { command } from '../kit/command.ts';
import { orderNumber } from './number.ts';

export default command({
  description: '"planner orders download attachment" saves one, by its id.',
  examples: ['planner orders attachments 100231'],
  args: { number: orderNumber },
  prints: orderFiles,
  async run({ number }, { api, print }) {
    const count = await print.list(orderFiles, [await api.orderFiles.list({ id: await orderIdOf(api, number) })]);
    if (count === 0) print.note('No attachments');
  },
});
