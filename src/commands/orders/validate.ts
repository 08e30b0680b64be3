import { orderFields } from '../../domain/orders/input.ts';
import { statuses } from '../../domain/orders/status.ts';
import { orders } from '../../resources/orders.ts';
import { command } from '../kit/command.ts';
import { isForPerson } from '../kit/globals.ts';
import { toggle } from '../kit/words.ts';
import { orderFile, readOrderInput } from './input.ts';

export default command({
  description:
    'It takes what "orders create" takes, lists everything that is wrong, and stores nothing. With --json it prints the order that would be made.',
  examples: ['planner orders validate --file order.json', 'planner orders validate --file order.json --release'],
  flags: { file: orderFile, release: toggle('Also check what a release needs') },
  form: orderFields,
  prints: orders,
  async run({ file, release, form }, { api, print, io, globals }) {
    const { version: _, ...input } = await readOrderInput(file, form, io);
    const { code: status } = release ? statuses.scheduled : statuses.created;
    const order = await api.orders.create({ ...input, status }, { dryRun: true });
    const verdict = `The order is valid${release ? ', and can be released' : ''}.`;
    await (isForPerson(globals) ? print.line(verdict) : print.record(orders, order));
    for (const warning of order.warnings) print.warn(warning);
  },
});
