import { orderFiles } from '../../resources/order-files.ts';
import { command } from '../kit/command.ts';
import { placeArguments, placeOf } from './place.ts';

export default command({
  description: '"planner archives download attachment" saves one, by its id.',
  examples: ['planner archives attachments old 100001'],
  args: placeArguments,
  prints: orderFiles,
  async run({ archive, number }, { api, print }) {
    const count = await print.list(orderFiles, [await api.archives.files(await placeOf(api, archive, number))]);
    if (count === 0) print.note('No attachments');
  },
});
