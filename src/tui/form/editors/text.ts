import { caretLine } from '../../components/text-field.ts';
import { edit, type TextField, textField, textOf } from '../../state/text-field.ts';
import { kindOf, listOf, textOfValue } from '../fields.ts';
import type { Editor, Port } from './editor.ts';

const masked = (text: string): string => '•'.repeat([...text].length);

/** Typing adds to a text. Anything else is selected until the first key, so that typing replaces it. */
export function textEditor({ shell, field, value, set }: Port): Editor & { isTyping(): boolean } {
  const kind = kindOf(field());
  const typed = shell.value<TextField | undefined>(undefined);
  const stored = (): TextField =>
    textField(kind === 'secret' ? listOf(value()).join('') : textOfValue(field(), value()));
  const selected = (): boolean => kind !== 'text' && !typed.state;
  return {
    isTyping: () => Boolean(typed.state && textOf(typed.state)),
    type(key) {
      const before = typed.state ?? stored();
      const replaces = selected() && (key.text !== undefined || key.name === 'Backspace');
      const edited = edit(replaces ? textField() : before, key);
      if (!edited) return false;
      typed.dispatch(edited);
      if (textOf(edited) !== textOf(before)) set(textOf(edited));
      return true;
    },
    line(width) {
      const text = typed.state ?? stored();
      const shown = kind === 'secret' ? { before: masked(text.before), after: masked(text.after) } : text;
      return caretLine(shown, width - 1, { selected: selected() });
    },
    hint: field().many ? 'Separate them with commas.' : undefined,
  };
}
