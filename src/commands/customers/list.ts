import { customers } from '../../resources/customers.ts';
import { listCommand } from '../kit/list.ts';

export default listCommand(customers, {
  examples: [
    'planner customers list --name muller',
    'planner customers list --region all --format csv > customers.csv',
  ],
});
