import { exportHistory } from '../../resources/exports.ts';
import { listCommand } from '../kit/list.ts';

export default listCommand(exportHistory, {
  description: 'Every export and printed document, the newest first, with how it ended. A dry run is not listed.',
  examples: ['planner exports history', 'planner exports history --type invoicing --status failed,overload'],
  numberOf: ({ id }) => id,
});
