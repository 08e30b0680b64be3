import { cellWidth, safeText } from '../../terminal/text.ts';
import { firstCharacter, type TextField } from '../state/text-field.ts';
import { bold, type Spans } from '../text/spans.ts';

/** The end of a text that is too long for `width` cells. */
function tail(text: string, width: number): string {
  const characters = [...text].slice(-2 * width);
  if (cellWidth(characters.join('')) <= width) return characters.join('');
  while (characters.length > 0 && cellWidth(characters.join('')) >= width) characters.shift();
  return `…${characters.join('')}`;
}

/** One line that keeps the caret in view. */
export function fieldLine(
  label: string,
  { before, after }: TextField,
  width: number,
  { selected = false } = {},
): Spans {
  const underCaret = firstCharacter(after);
  return [
    bold(`${label} `),
    { text: tail(safeText(before), width - label.length - 4), inverse: selected },
    { text: underCaret || ' ', inverse: true },
    { text: after.slice(underCaret.length), inverse: selected },
  ];
}
