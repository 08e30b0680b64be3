import type { Setting } from '../../../api/routes/settings.ts';
import * as field from '../../../domain/field-kinds.ts';
import { type SettingKey, settings } from '../../../domain/settings.ts';
import { settingsView } from '../../../resources/settings.ts';
import { secret } from '../../account/fields.ts';
import type { FormField } from '../../form/fields.ts';
import { formDialog } from '../../form/layers.tsx';
import { paragraph } from '../../text/wrap.ts';
import { type ListContext, type ListDescription, wholeList } from '../description.ts';
import { eachRow } from '../each-row.ts';

type SettingRow = Setting & { id: string };

const rowOf = (setting: Setting): SettingRow => ({ ...setting, id: setting.key });

function edit(setting: SettingRow, { shell, changed }: ListContext<SettingRow>): void {
  const { key, description } = setting;
  // A newer service may have a setting that this client does not know.
  const known = settings[key as SettingKey]?.field ?? field.text({ label: key });
  const plain: FormField = { ...known, label: 'Value', required: true };
  shell.showDialog(
    formDialog(shell, {
      title: key,
      intro: (width) => paragraph(description, width),
      sections: [{ fields: { value: setting.secret ? secret('Value') : plain } }],
      values: { value: setting.value },
      send: ({ value }) => shell.session.api.settings.set({ key, value: String(value) }),
      sent(saved) {
        changed(rowOf(saved));
        shell.done(`The setting ${key} was changed`, [
          'settings',
          'set',
          key,
          ...(saved.secret ? [] : [String(saved.value)]),
        ]);
      },
    }),
  );
}

export function settingList(): ListDescription<SettingRow> {
  return wholeList(settingsView, async (api) => (await api.settings.list()).map(rowOf), {
    history: { right: 'superAdmin', read: (api, { key }) => api.settings.history({ key }) },
    actions: {
      edit: {
        help: 'Change the setting',
        writes: true,
        // A field holds one line, and would spoil the key.
        whyNot: ({ key }) =>
          /privateKey$/i.test(key) && `It has several lines. Use "planner settings set ${key} --value-stdin".`,
        onRow: edit,
      },
      remove: eachRow({
        verb: 'reset',
        done: 'reset',
        help: 'Reset settings to their defaults',
        whyNot: ({ isSet }) => !isSet && 'It has its default.',
        send: async (api, { key }) => rowOf(await api.settings.unset({ key })),
        command: ([first, ...more]) => (first && more.length === 0 ? ['settings', 'unset', first.key] : undefined),
      }),
    },
  });
}
