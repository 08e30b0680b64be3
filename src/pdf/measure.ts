import { drawable, type Font, missingGlyph } from './font.ts';
import type { Cell, Row, Text } from './sheet.ts';
import { wrap } from './wrap.ts';

export type Line = Text & { size: number; width: number };

/** A cell with its place in the row and its lines. */
export interface Box extends Pick<Cell, 'align' | 'tick' | 'look'> {
  x: number;
  width: number;
  padding: number;
  lines: Line[];
}

/** A measured row. */
export interface Strip {
  height: number;
  boxes: Box[];
}

export interface Ruler {
  font: Font;
  widthOf(text: string, size: number): number;
}

export const tickRoom = 15;
const usualSize = 9;
const usualPadding = 4;
const lackNote: Text = { text: `${missingGlyph} = a character that the font lacks`, size: 6, tone: 'warning' };

export const lineHeight = ({ size }: Line): number => size * 1.25;

function heightOf(boxes: Box[]): number {
  return Math.max(
    ...boxes.map(({ lines, padding }) => lines.reduce((sum, line) => sum + lineHeight(line), padding * 2)),
  );
}

function linesOf(texts: Text[], width: number, scale: number, { font, widthOf }: Ruler): Line[] {
  const drawn = texts.map((each) => ({ ...each, ...drawable(each.text, font) }));
  return [...drawn, ...(drawn.some(({ lacks }) => lacks) ? [lackNote] : [])].flatMap((each) => {
    const size = (each.size ?? usualSize) * scale;
    const lines = wrap(each.text, width, (text) => widthOf(text, size));
    return lines.map((text) => ({ ...each, text, size, width: widthOf(text, size) }));
  });
}

/** `page` is the room that a page has for rows. Text shrinks until the row is no higher than `tallest`. */
export function measure(row: Row, page: { width: number; height: number }, ruler: Ruler, tallest = Infinity): Strip {
  const unit = page.width / row.cells.reduce((sum, { span = 1 }) => sum + span, 0);
  const fixed = row.perPage && Math.floor((page.height / row.perPage) * 100) / 100;
  let x = 0;
  const boxes = row.cells.map(({ texts, span = 1, padding = usualPadding, ...cell }) => {
    const box: Box = { ...cell, x, width: span * unit, padding, lines: [] };
    x += box.width;
    const room = box.width - padding * 2 - (cell.tick ? tickRoom : 0);
    for (let scale = 1; ; scale *= 0.9) {
      box.lines = linesOf(texts, room, scale, ruler);
      if (heightOf([box]) <= (fixed ?? tallest)) return box;
    }
  });
  return { boxes, height: fixed ?? Math.max(heightOf(boxes), row.minHeight ?? 0) };
}

/** The lines of a strip that fit in `room`, and the rest. */
export function split({ boxes }: Strip, room: number): [Strip, Strip] {
  const parts = boxes.map((box) => {
    let used = box.padding * 2;
    const fitting = box.lines.filter((line) => {
      used += lineHeight(line);
      return used <= room;
    });
    return { first: { ...box, lines: fitting }, rest: { ...box, tick: false, lines: box.lines.slice(fitting.length) } };
  });
  const [first, rest] = [parts.map((part) => part.first), parts.map((part) => part.rest)];
  return [
    { boxes: first, height: heightOf(first) },
    { boxes: rest, height: heightOf(rest) },
  ];
}
