import { weekdayOf, weekdays } from '../../domain/planning/period.ts';
import { fitted } from '../../resources/drawing.ts';
import { statusTone } from '../../resources/orders.ts';
import { placeText } from '../../resources/planning.ts';
import {
  type Axis,
  axisOf,
  type Cells,
  cellsOf,
  cellsOfDay,
  clockText,
  legibleWidths,
  slotsOn,
  type TimelineView,
} from '../../resources/planning-axis.ts';
import { type Bar, legendOf, tracksOf } from '../../resources/planning-bars.ts';
import { marks, workDay } from '../../resources/planning-charts.ts';
import { cellWidth, safeText, truncate } from '../../terminal/text.ts';
import { clamp } from '../state/cursor.ts';
import type { Size } from '../terminal/painter.ts';
import { type Span, type Spans, type Style, space } from '../text/spans.ts';
import type { Board, BoardLane } from './board.ts';
import { topAround } from './steering.ts';

const narrowestName = 12;
const widestName = 26;
const quiet: Style = { tone: 'muted' };
const pointed: Style = { inverse: true, bold: true };

/** A line on which later text covers earlier text. */
class Canvas {
  readonly #cells: { text: string; style: Style }[];

  constructor(background: string) {
    this.#cells = [...background].map((text) => ({ text, style: quiet }));
  }

  /** Characters of one cell each. */
  put(at: number, text: string, style: Style): void {
    for (const [index, each] of [...text].entries()) {
      if (at + index < this.#cells.length) this.#cells[at + index] = { text: each, style };
    }
  }

  /** Anyone's text, which nothing may cover afterwards. */
  write(at: number, text: string): void {
    this.#cells.fill({ text: '', style: quiet }, at, at + cellWidth(text));
    this.#cells[at] = { text, style: quiet };
  }

  get spans(): Spans {
    const spans: Span[] = [];
    for (const [index, { text, style }] of this.#cells.entries()) {
      const last = spans.at(-1);
      if (last && style === this.#cells[index - 1]?.style) last.text += text;
      else spans.push({ ...style, text });
    }
    return spans;
  }
}

/** A dot an hour, a slot or a day, and rules between the days of a week and around a work day. */
function backgroundOf(axis: Axis): string {
  const cells: string[] = Array(axis.width).fill(' ');
  for (const day of axis.days) {
    const slots = slotsOn(axis.view, day).filter(({ at }) => Number.isInteger(at) && at >= workDay.first);
    const isRest = axis.view === 'month' && weekdayOf(day) > 4;
    for (const { at } of slots) cells[cellsOf(axis, day, at, at)[0]] = isRest ? ' ' : marks.free.text;
    if (axis.view === 'week') cells[cellsOfDay(axis, day)[0] - 1] = '│';
  }
  if (axis.view === 'day') cells[axis.lead] = cells[axis.lead + axis.work] = '│';
  return cells.join('');
}

function headingsOf(axis: Axis, { today, cursor }: Board['state']): Spans[] {
  const [upper, lower] = [new Canvas(' '.repeat(axis.width)), new Canvas(' '.repeat(axis.width))];
  const { view, column } = axis;
  for (const day of axis.days) {
    const [left] = cellsOfDay(axis, day);
    const [weekday = '', number] = [weekdays[weekdayOf(day)], String(Number(day.slice(8)))];
    const style: Style = {
      bold: weekdayOf(day) < 5,
      underline: day === today,
      tone: day === cursor.day ? 'active' : undefined,
    };
    if (view === 'month') {
      upper.put(left, weekday.slice(0, clamp(column - 1, 1, 3)), style);
      if (column > 2 || weekdayOf(day) === 0) lower.put(left, number, style);
      continue;
    }
    upper.put(left, `${weekday.slice(0, column > 6 ? 3 : 1)} ${number}`, style);
    const every = view === 'day' ? 1 : axis.work >= 12 ? 3 : 6;
    for (let hour = workDay.first; hour < workDay.last + Number(view === 'day'); hour += every) {
      const label = clockText(hour).slice(0, view === 'day' && axis.work >= 7 * 12 && hour < workDay.last ? 5 : 2);
      lower.put(cellsOf(axis, day, hour, hour)[0], label, view === 'day' ? { bold: true } : quiet);
    }
  }
  return view === 'day' ? [lower.spans] : [upper.spans, lower.spans];
}

function styleOf({ tasks: [task, ...more], hasConflict }: Bar): Style {
  return {
    tone: hasConflict ? 'bad' : more.length === 0 && task ? statusTone(task.status) : undefined,
    bold: hasConflict,
  };
}

const shortestPlace = 8;

/** What the bar does not say itself, as far as the free cells behind it hold it. Only a day has room for places. */
function captionOf({ tasks: [task, ...more], text }: Bar, view: TimelineView, cells: number): string {
  if (!task || more.length > 0) return '';
  const number = text.includes(String(task.number)) ? '' : ` ${task.number}`;
  const hasPlace = view === 'day' && cells > number.length + shortestPlace;
  const caption = hasPlace ? truncate(safeText(`${number} ${placeText(task)}`), cells - 1) : number;
  return caption && cellWidth(caption) < cells ? `${caption} ` : '';
}

interface Row {
  lane: BoardLane;
  track: number;
  bars: Bar[];
}

/** Draws a day, a week or a month. It lays the bars out again only when the tasks or the width change. */
export class Timeline {
  readonly #board: Board;
  #laid: { lanes: BoardLane[]; key: string; axis: Axis; names: number; rows: Row[] } | undefined;
  #top = 0;

  constructor(board: Board) {
    this.#board = board;
  }

  #layout(view: TimelineView, width: number): { axis: Axis; names: number; rows: Row[] } {
    const { lanes, state } = this.#board;
    const key = `${view} ${width}`;
    if (this.#laid?.lanes === lanes && this.#laid.key === key) return this.#laid;
    const wanted = clamp(
      Math.max(...lanes.map(({ name }) => cellWidth(safeText(name)))) + 3,
      narrowestName,
      widestName,
    );
    const axis = axisOf(
      view,
      state.period,
      Math.max(width - wanted, Math.min(width - narrowestName, legibleWidths[view])),
    );
    const rows = lanes.flatMap((lane) => tracksOf(lane.tasks, axis).map((bars, track) => ({ lane, track, bars })));
    this.#laid = { lanes, key, axis, names: Math.min(widestName, width - axis.width), rows };
    return this.#laid;
  }

  /** Those of the cursor's lane. */
  tracks(view: TimelineView, width: number): Bar[][] {
    const { lane } = this.#board;
    return this.#layout(view, width).rows.flatMap((row) => (row.lane === lane ? [row.bars] : []));
  }

  draw(view: TimelineView, { width, height }: Size): { lines: Spans[]; legend: string[] } {
    const { lane, slot, task, state } = this.#board;
    const { axis, names, rows } = this.#layout(view, width);
    const headings = headingsOf(axis, state).map((line) => [space(names), ...line]);
    const room = Math.max(1, height - headings.length);

    const isPointed = (bar: Bar): boolean => bar.day === slot.day && bar.tasks.some((each) => each === task);
    const free: Cells | undefined = task ? undefined : cellsOf(axis, slot.day, slot.from, slot.to);
    const covers = ({ cells }: Bar): boolean => Boolean(free && cells[0] < free[1] && cells[1] > free[0]);
    const own = rows.filter((row) => row.lane === lane);
    const here = own.find(({ bars }) => (task ? bars.some(isPointed) : !bars.some(covers))) ?? own[0];
    this.#top = topAround(here ? rows.indexOf(here) : 0, this.#top, rows.length, room);
    const shown = rows.slice(this.#top, this.#top + room);
    const background = backgroundOf(axis);
    const undotted = background.replaceAll(marks.free.text, ' ');

    const lines = shown.map((row, index): Spans => {
      const canvas = new Canvas(row.track === 0 ? background : undotted);
      const cursor = row === here ? free : undefined;
      if (cursor)
        canvas.put(cursor[0], cursor[1] - cursor[0] > 1 ? `[${' '.repeat(cursor[1] - cursor[0] - 2)}]` : '+', pointed);
      for (const [place, bar] of row.bars.entries()) {
        const [from, to] = bar.cells;
        const look = state.lifted
          ? { ...pointed, tone: bar.hasConflict ? ('bad' as const) : ('warning' as const) }
          : pointed;
        canvas.put(from, bar.text, isPointed(bar) ? look : styleOf(bar));
        const stops = [
          cellsOfDay(axis, bar.day)[1],
          row.bars[place + 1]?.cells[0],
          cursor && cursor[1] > to ? cursor[0] : undefined,
        ];
        const caption = captionOf(bar, view, Math.min(...stops.map((stop) => stop ?? Infinity)) - to);
        if (caption) canvas.write(to, caption);
      }
      const hidden = index === 0 ? this.#top > 0 && '↑' : index === room - 1 && this.#top + room < rows.length && '↓';
      const mark = row === here ? (state.lifted ? '»' : '>') : hidden || ' ';
      const name = fitted(row.track === 0 || index === 0 || row === here ? row.lane.name : '', names - 3);
      const tone = row.lane.userId === null ? 'warning' : undefined;
      return [{ text: `${mark} `, bold: true }, { text: `${name} `, tone, bold: row.lane === lane }, ...canvas.spans];
    });
    return { lines: [...headings, ...lines], legend: legendOf(shown.flatMap(({ bars }) => bars)) };
  }
}
