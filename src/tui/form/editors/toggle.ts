import { textOfValue } from '../fields.ts';
import type { Editor, Port } from './editor.ts';

const answers: Record<string, boolean | null> = { y: true, n: false, Backspace: null, Delete: null };

export function toggleEditor({ field, value, set }: Port): Editor {
  return {
    hint: 'Space switches; y and n answer.',
    line: () => [{ text: textOfValue(field(), value()), inverse: true }],
    actions: () => ({ toggle: () => set(!value()) }),
    type({ name }) {
      if (name in answers) set(answers[name]);
      return name in answers;
    },
  };
}
