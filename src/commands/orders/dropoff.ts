import { PlannerError } from '../../domain/errors.ts';
import { orders } from '../../resources/orders.ts';
import { command } from '../kit/command.ts';
import { words } from '../kit/words.ts';
import { oneOrder } from './each-order.ts';
import { orderNumber } from './number.ts';

function varietyOf(typed: string): { name: string; quantity: string } {
  const [, name, quantity] = /^(.*)=([^=]*)$/s.exec(typed) ?? [];
  if (name !== undefined && quantity !== undefined) return { name, quantity };
  throw new PlannerError('usage', `Write a variety as NAME=BINS, such as "Gala=120". "${typed}" has no "=".`);
}

export default command({
  description:
    'For a released order with the special process DROP_OFF. It takes up to 10 varieties of its crop, from "planner varieties list".',
  examples: [
    'planner orders dropoff 100329 --variety "Sample pear=120"',
    'planner orders dropoff 100329 --variety D-BEL=120 --variety "Demo Russet=45"',
  ],
  args: { number: orderNumber },
  flags: {
    variety: words({ label: 'A variety and its bins', help: 'repeat it for several', placeholder: 'NAME=BINS' }),
  },
  prints: orders,
  async run({ number, variety }, context) {
    const { api, ask } = context;
    const typed = variety ?? [await ask.text('Variety and bins (NAME=BINS)', { flag: '--variety NAME=BINS' })];
    const varieties = typed.map(varietyOf);
    await oneOrder(number, 'completed', context, (id) => api.orderActions.endDropOff({ id, varieties }));
  },
});
