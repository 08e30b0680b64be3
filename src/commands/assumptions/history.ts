import { recordHistory } from '../../resources/history.ts';
import { command } from '../kit/command.ts';
import { assumptionKey } from './key.ts';

export default command({
  examples: ['planner assumptions history', 'planner assumptions history dpa'],
  args: { key: { ...assumptionKey, optional: true } },
  prints: recordHistory,
  async run({ key }, { api, print }) {
    await print.list(recordHistory, [await api.assumptions.history({ key })]);
  },
});
