import { archiveEvents } from '../../resources/archives.ts';
import { command } from '../kit/command.ts';

export default command({
  description: 'Oldest first, and also of the archives that are gone.',
  examples: ['planner archives log'],
  prints: archiveEvents,
  async run(_, { api, print }) {
    await print.list(archiveEvents, [await api.archives.events()]);
  },
});
