import { archivedOrders } from '../../resources/archives.ts';
import { listCommand } from '../kit/list.ts';

export default listCommand(archivedOrders, {
  description:
    "It needs a filter, and looks in every archive within your reach. --customer and --room take today's name or the archived one.",
  examples: [
    'planner archives search --archive old',
    'planner archives search --customer muller --status completed --from 2025-09-01 --to 2025-12-31',
    'planner archives search --archive old --provider 4101 --crop APPLE --json',
  ],
  numberOf: (order) => order.number,
});
