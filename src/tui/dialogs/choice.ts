import { cellWidth, pad } from '../../terminal/text.ts';
import { selectable } from '../components/grid.ts';
import type { Action, Dialog } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { clamp, moveActions, moveCursor } from '../state/cursor.ts';
import { muted } from '../text/spans.ts';

export interface Choice {
  label: string;
  note?: string;
  /** The cursor starts here. */
  current?: boolean;
  /** Shown dim. Taking it says why. */
  disabled?: boolean;
  take: Action;
}

export function choiceDialog(shell: Shell, title: string, choices: Choice[]): Dialog {
  const start = choices.findIndex(({ current }) => current);
  const cursor = shell.store(
    (index: number, by: number) => clamp(index + by, 0, choices.length - 1),
    Math.max(0, start),
  );
  return {
    title,
    actions: () => ({
      ...moveActions(cursor.dispatch, choices.length),
      choose() {
        shell.close();
        return choices[cursor.state]?.take();
      },
    }),
    lines({ width, height }) {
      const rows = choices.length > height ? height - 1 : height;
      const { index, top } = moveCursor({ index: cursor.state, top: 0 }, 0, choices.length, rows);
      const labelWidth = Math.max(...choices.map(({ label }) => cellWidth(label))) + 2;
      const lines = choices.slice(top, top + rows).map(({ label, note = '', disabled }, row) => {
        const text = pad(label, labelWidth);
        return selectable([disabled ? muted(text) : { text }, muted(note)], top + row === index, width);
      });
      const more = top + rows < choices.length ? '↓ more' : '↑ more';
      return choices.length > rows ? [...lines, [muted(`  ${more}`)]] : lines;
    },
  };
}
