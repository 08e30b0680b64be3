import * as field from '../../domain/field-kinds.ts';
import { command } from '../kit/command.ts';
import { out, saveDownload, savedFile } from '../orders/download/save.ts';

export default command({
  description: 'It is the very file that was made then, whatever has changed since.',
  examples: ['planner exports rooms --out rooms.xlsx', 'planner exports download 1 --out again.xlsx'],
  args: { id: field.integer({ label: 'An id of "planner exports files"', placeholder: 'ID' }) },
  flags: { out },
  prints: savedFile,
  run: ({ id, out: path }, context) => saveDownload(path, context, () => context.api.exports.file({ id })),
});
