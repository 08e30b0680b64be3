import { retention } from '../../domain/exports/history.ts';
import { generatedFiles } from '../../resources/exports.ts';
import { listCommand } from '../kit/list.ts';

export default listCommand(generatedFiles, {
  description:
    `An export or printed document of up to ${retention.fileBytes / 2 ** 20} MB is kept for ${retention.fileDays} ` +
    'days, and "planner exports download" saves it again. You see your own; an admin sees everyone\'s.',
  examples: ['planner exports files', 'planner exports files --type invoicing --limit 1 --numbers'],
  numberOf: ({ id }) => id,
});
