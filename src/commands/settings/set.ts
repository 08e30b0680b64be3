import { settingsView } from '../../resources/settings.ts';
import { command } from '../kit/command.ts';
import { toggle, word } from '../kit/words.ts';

export default command({
  examples: ['planner settings set buildEnv staging', 'planner settings set doses.strict false'],
  args: {
    key: word({ label: 'A key of "planner settings list"', placeholder: 'KEY' }),
    value: { ...word({ label: 'Its new value', placeholder: 'VALUE' }), optional: true },
  },
  flags: { valueStdin: toggle('Read the value from standard input') },
  prints: settingsView,
  async run({ key, value, valueStdin: piped }, { api, ask, print }) {
    const given = value ?? (await ask.secret('Value', { flag: '--value-stdin', piped }));
    await print.saved(settingsView, await api.settings.set({ key, value: given }), `The setting ${key}`, 'changed');
  },
});
