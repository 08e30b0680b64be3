import { isBlank } from '../fields.ts';
import type { Editor, Port } from './editor.ts';
import { textEditor } from './text.ts';

/** A field that has a dialog of its own. */
export function dialogEditor(port: Port): Editor {
  const { field, value, set } = port;
  const text = textEditor(port);
  const summary = (): string | undefined => field().dialog?.summary;
  const open = (): void | Promise<void> => field().dialog?.open();
  return {
    labels: summary() === undefined ? undefined : { unfold: 'edit' },
    hint: summary() === undefined ? 'Type it; Space lists.' : 'Space edits them; Backspace clears them.',
    line: (width) => (summary() === undefined ? text.line(width) : [{ text: summary() || ' ', inverse: true }]),
    actions: () => ({ unfold: open, ...(field().required && isBlank(value()) && { advance: open }) }),
    type(key) {
      if (summary() === undefined) return key.name !== 'Space' && text.type(key);
      const erases = ['Backspace', 'Delete'].includes(key.name);
      if (erases) set(null);
      return erases;
    },
  };
}
