import { orders } from '../../resources/orders.ts';
import { listCommand } from '../kit/list.ts';

export default listCommand(orders, {
  description:
    'It starts from your current region and the season CURRENT. An order must pass every filter, and any one value of a filter that takes several.',
  examples: [
    'planner orders list --status scheduled,unassigned --from 2026-09-01 --to 2026-09-30',
    'planner orders list --period this-week --applicator applicator@demo.example',
    'planner orders list --customer muller --region all --json',
    'planner orders list --email-sent false --period last-month',
    'planner orders list --status created --applicator applicator@demo.example --numbers | planner orders release -',
  ],
  numberOf: (order) => order.number,
});
