import type { Shell } from '../shell/shell.ts';
import type { Size } from '../terminal/painter.ts';
import { clip, type Spans } from '../text/spans.ts';
import { bannerLines, headerLine } from './header.ts';
import { inside } from './panes.tsx';
import { statusLines } from './status-line.ts';

export const smallestTerminal: Size = { width: 60, height: 16 };
/** From here on, two panes stand side by side. */
export const wideTerminal = 130;

/** A screen's frame with a header and one row in it. */
const leastBodyHeight = 4;

export function fitsTerminal({ width, height }: Size): boolean {
  return width >= smallestTerminal.width && height >= smallestTerminal.height;
}

interface Layout {
  header: Spans[];
  body: Size;
  dialog: Spans[];
  status: Spans[];
}

/** Shares the terminal's height out. The screen gets what the rest leave. */
export function layoutOf({ place, state, dialog: shown }: Shell): Layout {
  const { width, height } = state.size;
  const header = [headerLine(place, state, width), ...bannerLines(place, width)];
  const spare = height - header.length - leastBodyHeight - 1;

  const dialogRoom = inside({ width, height: spare - 1 });
  const dialog = shown?.lines(dialogRoom).slice(0, dialogRoom.height) ?? [];
  const dialogHeight = shown ? dialog.length + 2 : 0;
  const { notice, task, layers } = state;
  const isLeft = task && !notice && layers.at(-1) !== task.screen;
  const status = isLeft
    ? [clip([{ text: ` … ${task.text()}`, tone: 'active' }], width)]
    : statusLines(notice, { width, height: spare - dialogHeight });
  return { header, dialog, status, body: { width, height: leastBodyHeight + spare - dialogHeight - status.length } };
}

/** The room within the top screen's frame. */
export function roomOf(shell: Shell): Size {
  return inside(layoutOf(shell).body);
}
