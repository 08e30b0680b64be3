import { orderByNumber } from '../../api/lookups.ts';
import { parentFilters } from '../../api/routes/order-actions.ts';
import { PlannerError } from '../../domain/errors.ts';
import { parentOfSequence } from '../../domain/orders/choices.ts';
import { parentCandidates } from '../../resources/order-actions.ts';
import { command } from '../kit/command.ts';
import { orderNumber } from './number.ts';

export default command({
  description:
    'A SECOND, THIRD or REAPP order follows an earlier one for the same customers and crop. Name the order, or its customer.',
  examples: ['planner orders parents 100323', 'planner orders parents --sold-to 700001 --crop APPLE --sequence SECOND'],
  args: { number: { ...orderNumber, optional: true } },
  form: parentFilters,
  filters: true,
  prints: parentCandidates,
  async run({ number, form }, { api, print }) {
    if (number === undefined && !form.soldTo && !form.shipTo)
      throw new PlannerError('usage', 'Give an order number, --sold-to or --ship-to.');
    const order = number === undefined ? undefined : await orderByNumber(api, number);
    const like = order && {
      soldToId: order.soldTo.id,
      shipToId: order.shipTo.id,
      cropId: order.crop?.id,
      sequenceNumber: order.sequenceNumber && parentOfSequence[order.sequenceNumber] ? order.sequenceNumber : null,
    };
    const found = await api.orderActions.parents({ ...like, ...form });
    const count = await print.list(parentCandidates, [found.filter((each) => each.number !== number)]);
    if (count === 0) print.note('No orders found');
  },
});
