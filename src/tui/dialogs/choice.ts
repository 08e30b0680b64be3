import { cellWidth, pad } from '../../terminal/text.ts';
import { selectable } from '../components/grid.ts';
import type { Action, Dialog } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { clamp, moveActions, moveCursor } from '../state/cursor.ts';
import { ranked } from '../text/match.ts';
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

/** These steer, unless they go on a word. */
const steering = /^[jkgG?: ]$/;
/** As `distance` counts: a label, or one of its words, starts with what was typed. */
const startsAWord = 3;

interface Choosing extends Pick<Dialog, 'seek' | 'actions'> {
  index(): number;
  move(by: number): void;
}

/** A cursor on choices, however they are laid out. */
export function choosing(shell: Shell, choices: Choice[], seeks: boolean): Choosing {
  const start = choices.findIndex(({ current }) => current);
  const cursor = shell.store(
    (index: number, by: number) => clamp(index + by, 0, choices.length - 1),
    Math.max(0, start),
  );
  let typed = '';

  function seek(text: string): boolean {
    const [found] = ranked(text, choices, ({ label }) => [label.trim()], startsAWord);
    if (!found) return false;
    typed = text;
    cursor.dispatch(choices.indexOf(found) - cursor.state);
    return true;
  }

  function move(by: number): void {
    typed = '';
    cursor.dispatch(by);
  }

  return {
    index: () => cursor.state,
    move,
    seek: (text) => seeks && ((typed !== '' && seek(typed + text)) || (!steering.test(text) && seek(text))),
    actions: () => ({
      ...moveActions(move, choices.length),
      choose() {
        shell.close();
        return choices[cursor.state]?.take();
      },
    }),
  };
}

/** With `seeks`, typing the start of a choice moves the cursor to it. Leave it off where a choice destroys something. */
export function choiceDialog(shell: Shell, title: string, choices: Choice[], { seeks = false } = {}): Dialog {
  const cursor = choosing(shell, choices, seeks);
  return {
    title,
    seek: cursor.seek,
    actions: cursor.actions,
    lines({ width, height }) {
      const rows = choices.length > height ? height - 1 : height;
      const { index, top } = moveCursor({ index: cursor.index(), top: 0 }, 0, choices.length, rows);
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
