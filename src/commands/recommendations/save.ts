import { savedCellsText, savedCellsView } from '../../resources/recommendations.ts';
import { command } from '../kit/command.ts';
import { readJsonObject } from '../kit/read-input.ts';
import { word } from '../kit/words.ts';

export default command({
  description:
    'The file is what "board --json" prints, or {"recommendations": [{"provider": "4101", "crop": "APPLE", "message": "..."}]}. An empty message deletes one, and those left out stay. A row with a "version" is refused if someone changed it meanwhile.',
  examples: ['planner recommendations save board.json'],
  args: { file: word({ label: 'The recommendations as JSON', help: '- reads standard input' }) },
  prints: savedCellsView,
  async run({ file }, { api, print, io }) {
    const counts = await api.recommendations.saveAll(await readJsonObject(file, io));
    await print.saved(savedCellsView, counts, 'The board', savedCellsText(counts));
  },
});
