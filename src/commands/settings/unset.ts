import { settingsView } from '../../resources/settings.ts';
import { command } from '../kit/command.ts';
import { settingKey } from './key.ts';

export default command({
  examples: ['planner settings unset mail.password'],
  args: { key: settingKey },
  prints: settingsView,
  async run({ key }, { api, print }) {
    await print.saved(settingsView, await api.settings.unset({ key }), `The setting ${key}`, 'reset to its default');
  },
});
