import { Problem } from '../../domain/fields.ts';
import { settingKeys } from '../../domain/settings.ts';
import { word } from '../kit/words.ts';

export const settingKey = {
  ...word({ label: 'A key of "planner settings list"', placeholder: 'KEY' }),
  choices: settingKeys,
  // Refused here, since the service would repeat an unknown key, and what follows the "=" may be a secret.
  read: (raw: unknown): string | Problem =>
    String(raw).includes('=') ? new Problem('Write the key alone, without "=" and a value.') : String(raw),
};
