import { orders } from '../../resources/orders.ts';
import { listCommand } from '../kit/list.ts';

export default listCommand(orders, {
  description: 'It starts from your current region and the season CURRENT.',
  examples: [
    'planner orders list --status scheduled,unassigned --from 2026-09-01 --to 2026-09-30',
    'planner orders list --customer muller --region all --json',
    'planner orders list --status created --numbers | planner orders release -',
  ],
  numberOf: (order) => order.number,
});
