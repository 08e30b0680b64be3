import { readdir } from 'node:fs/promises';
import { sep } from 'node:path';
import { caretLine } from '../../components/text-field.ts';
import { typedPath } from '../../dialogs/file-picker/listing.ts';
import { edit, type TextField, textField, textOf } from '../../state/text-field.ts';
import { muted } from '../../text/spans.ts';
import { paragraph } from '../../text/wrap.ts';
import type { Editor, Port } from './editor.ts';

const mostNamed = 40;

async function namesLike(text: string): Promise<string[]> {
  const { folder, name } = typedPath(text);
  const entries = await readdir(folder || '.', { withFileTypes: true }).catch(() => []);
  return entries
    .filter((entry) => entry.name.startsWith(name) && (name !== '' || entry.name[0] !== '.'))
    .map((entry) => entry.name + (entry.isDirectory() ? sep : ''))
    .sort();
}

function sharedStart(sorted: string[]): string {
  const [first, last] = [[...(sorted[0] ?? '')], [...(sorted.at(-1) ?? '')]];
  const end = first.findIndex((character, index) => character !== last[index]);
  return first.slice(0, end < 0 ? undefined : end).join('');
}

/** A path that need not exist. The proposal is selected until the first key, and Tab completes as in a shell. */
export function pathEditor({ shell, value, set, next }: Port): Editor {
  const typed = shell.value<TextField | undefined>(undefined);
  const offered = shell.value<string[]>([]);
  const stored = (): TextField => typed.state ?? textField(String(value() ?? ''));

  function put(field: TextField, names: string[] = []): void {
    typed.dispatch(field);
    offered.dispatch(names);
    if (textOf(field) !== value()) set(textOf(field));
  }

  async function complete(): Promise<void> {
    const text = textOf(stored());
    const names = await namesLike(text);
    const rest = sharedStart(names).slice(typedPath(text).name.length);
    if (!rest && (names.length < 2 || offered.state.length > 0)) return next();
    put(textField(text + rest), names.length > 1 ? names : []);
  }

  return {
    hint: 'Typing replaces it; ← edits it; Tab completes.',
    labels: { nextField: 'complete' },
    type(key) {
      const edited = edit(!typed.state && key.text !== undefined ? textField() : stored(), key);
      if (edited) put(edited);
      return edited !== undefined;
    },
    actions: () => ({ nextField: complete }),
    line: (width) => caretLine(stored(), width - 1, { selected: !typed.state }),
    below({ width }) {
      const lines = paragraph(offered.state.slice(0, mostNamed).join('  '), width, { tone: 'muted' });
      return lines.length > 3 ? [...lines.slice(0, 3), [muted('…')]] : lines;
    },
  };
}
