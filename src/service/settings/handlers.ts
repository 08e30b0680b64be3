import type { Setting } from '../../api/routes/settings.ts';
import { PlannerError } from '../../domain/errors.ts';
import { Problem, requiredMessage } from '../../domain/fields.ts';
import {
  isSecretSetting,
  readSettings,
  type SettingKey,
  type Settings,
  settingKeys,
  settings,
} from '../../domain/settings.ts';
import { didYouMean } from '../../domain/text.ts';
import { takeLock } from '../db/lock.ts';
import type { Handlers, WriteContext } from '../handlers.ts';
import { readRecordHistory, recordChange } from '../records/history.ts';
import { resumeRuns } from '../runs/due.ts';
import type { RunKind } from '../runs/enqueue.ts';
import { removeSetting, storedSettings, storeSetting } from './store.ts';

/** In the history, all settings are one record, and each is a field of it. */
const record = { kind: 'settings', recordId: 0 };

/** The runs that a group of settings may mend. */
const runsUsing: Record<string, RunKind> = {
  mail: 'mail',
  inbox: 'sap',
  afic: 'afic',
  strella: 'sync',
  orderSync: 'sync',
};

export const handlers: Handlers<'settings'> = {
  async list(_, { db }) {
    const stored = await storedSettings(db);
    return settingKeys.map((key) => present(key, stored));
  },

  async set(input, context) {
    const key = knownKey(input.key);
    const text = String(input.value);
    if ((isSecretSetting(key) ? text : text.trim()) === '') {
      throw refusal('value', requiredMessage, `To clear it, run "planner settings unset ${key}".`);
    }
    const value = settings[key].field.read(input.value);
    if (value instanceof Problem) throw refusal('value', value.message);
    return change(key, value, context);
  },

  unset: async (input, context) => change(knownKey(input.key), null, context),

  async history({ key }, { db }) {
    const wanted = key === undefined ? undefined : knownKey(key);
    const entries = await readRecordHistory(db, record.kind, record.recordId);
    return entries.filter(({ changes }) => !wanted || changes.some(({ field }) => field === wanted));
  },
};

function change(key: SettingKey, value: Settings[SettingKey], context: WriteContext): Promise<Setting> {
  const { write, dialect, caller, now } = context;
  return write(async (tx) => {
    await takeLock(tx, dialect, 'settings');
    const before = present(key, await storedSettings(tx));
    await (value === null ? removeSetting(tx, key) : storeSetting(tx, key, value));
    const after = present(key, await storedSettings(tx));

    // A secret is recorded even if it is the same, or the history would confirm a guess.
    if (before.isSet !== after.isSet || before.value !== after.value || (after.secret && after.isSet)) {
      const changes = [{ field: key, from: recorded(before), to: recorded(after) }];
      await recordChange(tx, { ...record, action: after.isSet ? 'set' : 'unset', changes }, caller.username, now);
    }
    const kind = runsUsing[key.split('.')[0] ?? ''];
    if (kind) await resumeRuns(tx, dialect, kind, now);
    return after;
  });
}

function present(key: SettingKey, stored: ReadonlyMap<string, string>): Setting {
  const secret = isSecretSetting(key);
  const value = secret ? null : readSettings(stored)[key];
  return { key, value, isSet: stored.has(key), secret, description: settings[key].field.label };
}

const recorded = ({ secret, isSet, value }: Setting): Setting['value'] => (secret && isSet ? '[hidden]' : value);

function knownKey(typed: string): SettingKey {
  const key = settingKeys.find((known) => known === typed);
  if (key) return key;
  throw new PlannerError('invalid', 'There is no such setting.', {
    errors: [{ field: 'key', message: `There is no setting "${typed}".${didYouMean(typed, settingKeys)}` }],
    hint: '"planner settings list" shows every setting.',
  });
}

function refusal(field: string, message: string, hint?: string): PlannerError {
  return new PlannerError('invalid', 'The setting was not changed.', { errors: [{ field, message }], hint });
}
