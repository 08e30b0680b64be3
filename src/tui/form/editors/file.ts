import { tail } from '../../components/text-field.ts';
import { filePicker } from '../../dialogs/file-picker/picker.ts';
import { isBlank, listOf, textOfValue } from '../fields.ts';
import type { Editor, Port } from './editor.ts';

/** Its paths come from the file picker, which typing opens too. */
export function fileEditor({ shell, field, value, set, next }: Port): Editor {
  function picked(paths: string[]): void | Promise<void> {
    if (field().many) return set([...new Set([...listOf(value()), ...paths])]);
    set(paths[0]);
    return next();
  }

  function open(typed?: string): void {
    const { many, extensions, folders } = field();
    const title = many ? 'Choose files' : 'Choose a file';
    shell.showDialog(filePicker(shell, { title, many, extensions, folders, typed, picked }));
  }

  return {
    labels: { unfold: 'browse' },
    hint: `Space browses; or type or paste a path.${field().many ? ' Backspace removes the last.' : ''}`,
    line: (width) => [{ text: tail(textOfValue(field(), value()), width) || ' ', inverse: true }],
    actions: () => ({ unfold: () => open(), ...(isBlank(value()) && { advance: () => open(), submit: undefined }) }),
    type({ name, text }) {
      const types = text !== undefined && name !== 'Space';
      const erases = ['Backspace', 'Delete', 'Ctrl+U'].includes(name);
      if (types) open(text);
      if (erases) set(field().many ? listOf(value()).slice(0, name === 'Backspace' ? -1 : 0) : null);
      return types || erases;
    },
  };
}
