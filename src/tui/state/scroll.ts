import type { Actions } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import type { Spans } from '../text/spans.ts';
import { clamp, moveActions } from './cursor.ts';

interface Scroll {
  actions(length: number, height: number): Actions;
  /** The first line in view. */
  top(length: number, height: number): number;
  /** "1-19 of 31", when not all is in view. */
  note(length: number, height: number): string | undefined;
}

/** For text that has no cursor. */
export function scroll(shell: Shell): Scroll {
  const store = shell.store((_: number, to: number) => to, 0);
  const top = (length: number, height: number): number => clamp(store.state, 0, length - height);
  return {
    top,
    actions: (length, height) =>
      moveActions((by) => store.dispatch(clamp(top(length, height) + by, 0, length - height)), height),
    note(length, height) {
      const first = top(length, height);
      if (length <= height) return undefined;
      return `${first + height < length ? '↓ more  ' : ''}${first + 1}-${first + height} of ${length}`;
    },
  };
}

interface ScrolledLines {
  actions(): Actions;
  /** The lines in view, and where they stand among all. */
  shown(lines: Spans[], height: number): { lines: Spans[]; note: string };
}

/** For a dialog, which learns its room only as it is drawn. */
export function scrolledLines(shell: Shell): ScrolledLines {
  const view = scroll(shell);
  let drawn = { length: 0, height: 0 };
  return {
    actions: () => view.actions(drawn.length, drawn.height),
    shown(lines, room) {
      const [length, height] = [lines.length, Math.max(1, room)];
      const top = view.top(length, height);
      drawn = { length, height };
      return { lines: lines.slice(top, top + height), note: view.note(length, height) ?? '' };
    },
  };
}
