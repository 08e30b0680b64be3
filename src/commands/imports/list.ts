import { importHistory } from '../../resources/imports.ts';
import { listCommand } from '../kit/list.ts';

export default listCommand(importHistory, {
  description: 'The newest comes first. A refused import is listed too; a dry run is not.',
  examples: ['planner imports list', 'planner imports list --kind customers --status refused'],
  numberOf: ({ id }) => id ?? '',
});
