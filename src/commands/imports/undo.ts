import { type UndoneImport, undoneImport } from '../../api/routes/imports.ts';
import { undoneText } from '../../resources/imports.ts';
import type { View } from '../../resources/view.ts';
import { command } from '../kit/command.ts';
import { importId } from './id.ts';

const undone: View<UndoneImport> = { noun: ['import', 'imports'], schema: undoneImport, columns: [] };

export default command({
  description:
    'It removes the records that the import created, and gives those that it changed their old values. If any was changed or used since, nothing is undone and each is named. Undo later imports first.',
  examples: ['planner imports undo 4 --dry-run', 'planner imports undo 4'],
  args: { id: importId },
  prints: undone,
  async run({ id }, { api, print }) {
    const result = await print.progress('Undoing', () => api.imports.undo({ id }));
    await print.saved(undone, result, `Import ${id} of ${result.kind}`, `undone: ${undoneText(result)}`);
  },
});
