import { orderIdOf } from '../../api/lookups.ts';
import type { SavedOrder } from '../../api/order.ts';
import { asPlannerError, PlannerError } from '../../domain/errors.ts';
import { fileLimits } from '../../domain/orders/files.ts';
import { counted } from '../../domain/text.ts';
import { orders } from '../../resources/orders.ts';
import { command } from '../kit/command.ts';
import { words } from '../kit/words.ts';
import { orderNumber } from './number.ts';
import { orderUploads } from './order-uploads.ts';

const { megabytes, attachments, atOnce } = fileLimits;

export default command({
  description: `An order holds up to ${attachments} attachments of up to ${megabytes} MB. A file that it already has is not added again.`,
  examples: ['planner orders attach 100323 door.jpg seal.jpg'],
  args: { number: orderNumber, paths: words({ label: 'Pictures or other files' }) },
  prints: orders,
  async run({ number, paths }, { api, print }) {
    const uploads = await orderUploads(paths, 'Save order error');
    const id = await orderIdOf(api, number);
    const changes: SavedOrder['changes'] = [];
    let order: SavedOrder;
    let sent = 0;
    do {
      const files = uploads.slice(sent, sent + atOnce);
      order = await api.orderFiles.attach({ id }, { files }).catch((thrown: unknown) => {
        if (changes.length === 0) throw thrown;
        const { message, errors } = asPlannerError(thrown);
        throw new PlannerError('partial', `Only the files before ${paths[sent]} are attached. ${message}`, { errors });
      });
      for (const warning of order.warnings) print.warn(warning);
      changes.push(...order.changes);
      sent += atOnce;
    } while (sent < uploads.length);
    const done = changes.length > 0 ? `given ${counted(changes.length, 'attachment')}` : 'left as it is';
    order = { ...order, changes };
    await print.saved(orders, order, `Order ${number}`, done);
  },
});
