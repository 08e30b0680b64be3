import type { Setting } from '../../api/routes/settings.ts';
import { PlannerError } from '../../domain/errors.ts';
import { Problem, requiredMessage } from '../../domain/fields.ts';
import { type SettingKey, type Settings, settingKeys, settings } from '../../domain/settings.ts';
import { didYouMean } from '../../domain/text.ts';
import type { Handlers } from '../handlers.ts';
import { loadSettings, storeSetting } from './store.ts';

const present = (key: SettingKey, value: Settings[SettingKey]): Setting => ({
  key,
  value,
  description: settings[key].field.label,
});

const refusal = (field: string, message: string): PlannerError =>
  new PlannerError('invalid', 'The setting was not changed.', {
    errors: [{ field, message }],
    hint: '"planner settings list" shows every setting.',
  });

export const handlers: Handlers<'settings'> = {
  async list(_, { db }) {
    const values = await loadSettings(db);
    return settingKeys.map((key) => present(key, values[key]));
  },

  async set(input, { write }) {
    const key = settingKeys.find((known) => known === input.key);
    if (!key) throw refusal('key', `There is no setting "${input.key}".${didYouMean(input.key, settingKeys)}`);
    if (String(input.value).trim() === '') throw refusal('value', requiredMessage);
    const value = settings[key].field.read(input.value);
    if (value instanceof Problem) throw refusal('value', value.message);
    await write((tx) => storeSetting(tx, key, value));
    return present(key, value);
  },
};
