import * as field from './field-kinds.ts';
import { type Field, Problem } from './fields.ts';

interface Setting<Value> {
  field: Field<Value>;
  initial: Value;
}

const setting = <Value>(kind: Field<Value>, initial: NoInfer<Value>): Setting<Value> => ({ field: kind, initial });

export const reopenLevels = ['admin', 'superAdmin'] as const;

export const settings = {
  buildEnv: setting(field.text({ label: 'The name of this environment, such as production or staging' }), 'production'),
  'doses.strict': setting(
    field.boolean({ label: 'Refuse to release an order whose dose is a sample or assumed' }),
    true,
  ),
  'reopen.cancelled': setting(field.choice(reopenLevels, { label: 'Who reopens a cancelled order' }), 'admin'),
  'reopen.completed': setting(field.choice(reopenLevels, { label: 'Who reopens a completed order' }), 'superAdmin'),
};

export type SettingKey = keyof typeof settings;
export type Settings = { [K in SettingKey]: (typeof settings)[K]['initial'] };
export const settingKeys = Object.keys(settings) as SettingKey[];

/** Every setting's value, from the text that was stored for those that were set. */
export function readSettings(stored: ReadonlyMap<string, string>): Settings {
  const entries = settingKeys.map((key) => {
    const value = stored.has(key) ? settings[key].field.read(stored.get(key)) : settings[key].initial;
    return [key, value instanceof Problem ? settings[key].initial : value];
  });
  return Object.fromEntries(entries) as Settings;
}
