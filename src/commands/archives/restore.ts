import { archiveFilters } from '../../api/archive.ts';
import { restoredArchives, restoredText } from '../../resources/archives.ts';
import { command } from '../kit/command.ts';
import { showingProgress } from '../kit/progress.ts';
import { archiveArgument } from './place.ts';

export default command({
  description:
    "Each order comes back as it left, with its season, history and files, and shows today's names again. An archive with no order left is gone.",
  examples: ['planner archives restore old --order 100001', 'planner archives restore old'],
  args: { archive: { ...archiveArgument, placeholder: 'NAME' } },
  flags: { numbers: { ...archiveFilters.numbers, label: 'Only these orders', flag: 'order' } },
  prints: restoredArchives,
  async run({ archive, numbers }, { api, print }) {
    const { id, name } = await api.archives.find({ name: archive });
    const restored = await showingProgress(print, 'Restoring', (options) =>
      api.archives.restore({ archiveId: id, numbers }, options),
    );
    await print.saved(restoredArchives, restored, `Archive "${name}"`, `restored: ${restoredText(restored)}`);
  },
});
