import { PlannerError } from '../../domain/errors.ts';
import { isSecretSetting } from '../../domain/settings.ts';
import { settingsView } from '../../resources/settings.ts';
import { command } from '../kit/command.ts';
import { toggle, word } from '../kit/words.ts';
import { settingKey } from './key.ts';

export default command({
  description: 'A secret, such as mail.password, is taken only from a prompt or from --value-stdin.',
  examples: [
    'planner settings set buildEnv staging',
    'planner settings set doses.strict false',
    'printf %s "$SMTP_PASSWORD" | planner settings set mail.password --value-stdin',
  ],
  args: {
    key: settingKey,
    value: { ...word({ label: 'Its new value', placeholder: 'VALUE' }), optional: true },
  },
  flags: { valueStdin: toggle('Read the value from standard input') },
  prints: settingsView,
  async run({ key, value: typed, valueStdin: piped }, { api, ask, print }) {
    const secret = isSecretSetting(key);
    if (typed !== undefined && secret) {
      throw new PlannerError(
        'usage',
        `${key} is a secret, and an argument shows in the process list and the shell's history.`,
        {
          hint: 'Leave the value out to be asked for it, or pipe it in with --value-stdin.',
        },
      );
    }
    if (typed !== undefined && piped) throw new PlannerError('usage', 'Give VALUE or --value-stdin, not both.');
    const value =
      typed ??
      (await (secret || piped
        ? ask.secret(key, { flag: '--value-stdin', piped })
        : ask.text(key, { flag: 'VALUE or --value-stdin' })));
    await print.saved(settingsView, await api.settings.set({ key, value }), `The setting ${key}`, 'changed');
  },
});
