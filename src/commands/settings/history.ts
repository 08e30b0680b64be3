import { recordHistory } from '../../resources/history.ts';
import { command } from '../kit/command.ts';
import { settingKey } from './key.ts';

export default command({
  examples: ['planner settings history', 'planner settings history doses.strict'],
  args: { key: { ...settingKey, optional: true } },
  prints: recordHistory,
  async run({ key }, { api, print }) {
    await print.list(recordHistory, [await api.settings.history({ key })]);
  },
});
