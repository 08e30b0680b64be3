import type { Key } from '../terminal/key-reader.ts';

/** The text on either side of the caret. */
export interface TextField {
  before: string;
  after: string;
}

export function textField(text = ''): TextField {
  return { before: text, after: '' };
}

export function textOf({ before, after }: TextField): string {
  return before + after;
}

export const firstCharacter = (text: string): string => /^.\p{M}*/su.exec(text)?.[0] ?? '';
const lastCharacter = (text: string): string => /\P{M}?\p{M}*$/u.exec(text.slice(-32))?.[0] ?? '';

/** The field after a key, or `undefined` when the key is not one that edits. */
export function edit({ before, after }: TextField, key: Key): TextField | undefined {
  if (key.text !== undefined) return { before: before + key.text, after };
  const [left, right] = [lastCharacter(before), firstCharacter(after)];
  const [shorterBefore, shorterAfter] = [before.slice(0, before.length - left.length), after.slice(right.length)];
  switch (key.name) {
    case 'Backspace':
      return { before: shorterBefore, after };
    case 'Delete':
      return { before, after: shorterAfter };
    case '←':
      return { before: shorterBefore, after: left + after };
    case '→':
      return { before: before + right, after: shorterAfter };
    case 'Home':
    case 'Ctrl+A':
      return { before: '', after: before + after };
    case 'End':
    case 'Ctrl+E':
      return textField(before + after);
    case 'Ctrl+U':
      return { before: '', after };
    case 'Ctrl+K':
      return textField(before);
    case 'Ctrl+W':
      return { before: before.slice(0, before.trimEnd().lastIndexOf(' ') + 1), after };
    default:
      return undefined;
  }
}
