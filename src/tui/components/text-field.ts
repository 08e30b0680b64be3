import { cellWidth, safeText } from '../../terminal/text.ts';
import { firstCharacter, type TextField } from '../state/text-field.ts';
import { bold, type Spans } from '../text/spans.ts';

/** The end of a text that is too long for `width` cells. */
export function tail(text: string, width: number): string {
  const characters = [...text].slice(-2 * width);
  if (cellWidth(characters.join('')) <= width) return characters.join('');
  while (characters.length > 0 && cellWidth(characters.join('')) >= width) characters.shift();
  return `…${characters.join('')}`;
}

export function fieldLine(label: string, field: TextField, width: number, look: { selected?: boolean } = {}): Spans {
  return [bold(`${label} `), ...caretLine(field, width - label.length - 4, look)];
}

/** Keeps the caret within `width` cells and one. */
export function caretLine({ before, after }: TextField, width: number, { selected = false } = {}): Spans {
  const underCaret = firstCharacter(after);
  return [
    { text: tail(safeText(before), width), inverse: selected },
    { text: underCaret || ' ', inverse: true },
    { text: after.slice(underCaret.length), inverse: selected },
  ];
}
