import { outbox } from '../../resources/mail.ts';
import { listCommand } from '../kit/list.ts';

export default listCommand(outbox, {
  examples: ['planner mail list', 'planner mail list --status held,failed,partial', 'planner mail list --search ana@'],
  numberOf: ({ id }) => id,
});
