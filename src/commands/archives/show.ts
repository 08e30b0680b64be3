import { archivedOrders } from '../../resources/archives.ts';
import { command } from '../kit/command.ts';
import { placeArguments, placeOf } from './place.ts';

export default command({
  description: 'Its customers, room, provider and people have the names that they had when it was archived.',
  examples: ['planner archives show old 100001', 'planner archives show old 100001 --json'],
  args: placeArguments,
  prints: archivedOrders,
  async run({ archive, number }, { api, print }) {
    await print.record(archivedOrders, await api.archives.order(await placeOf(api, archive, number)));
  },
});
