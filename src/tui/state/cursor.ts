import type { Actions } from '../shell/layers.ts';

/** A row of a list, and the first row in view. */
export interface Cursor {
  index: number;
  top: number;
}

export const atStart: Cursor = { index: 0, top: 0 };

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.max(lowest, Math.min(value, highest));
}

/** Moves the cursor, and the view only as far as it must. Moving by 0 fits it to a new length or height. */
export function moveCursor({ index, top }: Cursor, by: number, length: number, height: number): Cursor {
  const moved = clamp(index + by, 0, length - 1);
  return { index: moved, top: clamp(clamp(top, moved - height + 1, moved), 0, length - height) };
}

export function moveActions(move: (by: number) => void | Promise<void>, page: number): Actions {
  return {
    down: () => move(1),
    up: () => move(-1),
    pageDown: () => move(page),
    pageUp: () => move(-page),
    first: () => move(-Infinity),
    last: () => move(Infinity),
  };
}
