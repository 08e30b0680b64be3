import { type Setting, setting } from '../api/routes/settings.ts';
import type { View } from './view.ts';

export const settingsView: View<Setting> = {
  noun: ['setting', 'settings'],
  schema: setting,
  columns: [
    { header: 'Key', text: ({ key }) => key },
    {
      header: 'Value',
      text: ({ value, secret, isSet }) => (secret && isSet ? '[hidden]' : String(value ?? '')),
      shrinks: true,
    },
    { header: 'Meaning', text: ({ description }) => description, shrinks: true },
  ],
};
