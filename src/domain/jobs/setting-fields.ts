import { parsed } from '../field-kinds.ts';
import { type Field, Problem } from '../fields.ts';

const longest = 1000;

export const fingerprintsOf = (text: string | null): string[] => text?.split(/[\s,]+/).filter(Boolean) ?? [];

export function hostKeyField(label: string): Field<string> {
  return parsed({ label }, (text) => {
    const fingerprints = fingerprintsOf(text).map((each) => each.replace(/=$/, ''));
    return text.length <= longest && fingerprints[0] && fingerprints.every((each) => /^SHA256:[\w+/]{43}$/.test(each))
      ? fingerprints.join(',')
      : new Problem('Write it as "ssh-keygen -l" prints it: SHA256: and 43 characters. Commas separate several.');
  });
}

export function urlField(label: string): Field<string> {
  return parsed({ label }, (text) => {
    const url = text.length <= longest && URL.canParse(text) ? new URL(text) : undefined;
    if (!url || !/^https?:$/.test(url.protocol)) return new Problem('Write it like https://example.com/orders.');
    return url.username || url.password
      ? new Problem('A URL is shown, so it must hold no user or password. Use the token setting.')
      : url.href;
  });
}
