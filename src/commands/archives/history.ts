import { orderHistory } from '../../resources/orders.ts';
import { command } from '../kit/command.ts';
import { placeArguments, placeOf } from './place.ts';

export default command({
  examples: ['planner archives history old 100001'],
  args: placeArguments,
  prints: orderHistory,
  async run({ archive, number }, { api, print }) {
    await print.list(orderHistory, [await api.archives.history(await placeOf(api, archive, number))]);
  },
});
