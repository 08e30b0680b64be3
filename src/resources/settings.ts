import { type Setting, setting } from '../api/routes/settings.ts';
import type { View } from './view.ts';

export function settingText({ value, secret, isSet }: Setting): string {
  return secret && isSet ? '[hidden]' : String(value ?? '');
}

export const settingsView: View<Setting> = {
  noun: ['setting', 'settings'],
  schema: setting,
  columns: [
    { header: 'Key', text: ({ key }) => key },
    { header: 'Value', text: settingText, shrinks: true },
    { header: 'Meaning', text: ({ description }) => description, shrinks: true },
  ],
};
