import { settingsView } from '../../resources/settings.ts';
import { command } from '../kit/command.ts';

export default command({
  examples: ['planner settings list'],
  prints: settingsView,
  async run(_, { api, print }) {
    await print.list(settingsView, [await api.settings.list()]);
  },
});
