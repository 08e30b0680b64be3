import { PlannerError } from '../../domain/errors.ts';
import { didYouMean } from '../../domain/text.ts';
import { settingsView, settingText } from '../../resources/settings.ts';
import { command } from '../kit/command.ts';
import { isForPerson } from '../kit/globals.ts';
import { settingKey } from './key.ts';

export default command({
  description: 'It prints the value alone. A secret is never shown.',
  examples: ['planner settings get doses.strict'],
  args: { key: settingKey },
  prints: settingsView,
  async run({ key }, { api, print, globals }) {
    const all = await api.settings.list();
    const setting = all.find((each) => each.key === key);
    if (!setting) {
      const keys = all.map((each) => each.key);
      throw new PlannerError('invalid', `There is no setting "${key}".${didYouMean(key, keys)}`, {
        hint: '"planner settings list" shows every setting.',
      });
    }
    if (isForPerson(globals)) return print.line(settingText(setting));
    await print.record(settingsView, setting);
  },
});
