import { counted } from '../../domain/text.ts';
import type { View } from '../../resources/view.ts';
import { keyOf } from '../keys.ts';
import { moveCursor } from '../state/cursor.ts';
import { type ListState, rowsPassed } from '../state/list.ts';
import type { Size } from '../terminal/painter.ts';
import { bold, muted, type Spans } from '../text/spans.ts';
import { paragraph } from '../text/wrap.ts';
import { gridLines } from './grid.ts';

export function failureLines(failure: string, width: number): Spans[] {
  return [[], ...paragraph(failure, width, { tone: 'bad' }), [], [muted(`${keyOf('refresh')} tries again.`)]];
}

interface Grid<Item> {
  view: Pick<View<Item>, 'columns'>;
  measured: number[];
  /** What to say, and to try, when nothing matches. */
  empty: { title: string; advice: string };
}

/** The rows in view under their header, or why there are none. */
export function listLines<Item>(list: ListState<Item>, { view, measured, empty }: Grid<Item>, room: Size): Spans[] {
  const { width } = room;
  if (list.rows.length === 0) {
    if (list.failure) return failureLines(list.failure, width);
    return list.loading ? [] : [[], [bold(empty.title)], [], ...paragraph(empty.advice, width)];
  }
  const height = room.height - 1;
  const { index, top } = moveCursor(list.cursor, 0, list.rows.length, height);
  const rows = list.rows.slice(top, top + height);
  if (list.fromEnd) rows.reverse();
  return gridLines({ columns: view.columns, rows, selected: list.rows[index], measured, width });
}

/** "3 of 1,000+ orders" */
export function listNote<Item>(list: ListState<Item>, [one, many]: View<Item>['noun']): string | undefined {
  const { rows, cursor, fromEnd, next } = list;
  if (rows.length === 0) return list.loading ? `Searching ${many}...` : undefined;
  const passed = rowsPassed(list);
  const [index, read] = [passed + cursor.index, passed + rows.length];
  const known = next ? list.total : { count: read, capped: false };
  const count = Math.max(known?.count ?? 0, read);
  const capped = known?.capped ?? true;
  const total = capped ? counted(count, one, many).replace(' ', '+ ') : counted(count, one, many);
  const fromLast = index === 0 ? 'last' : counted(index, 'before the last', 'before the last');
  const place = fromEnd && capped ? fromLast : counted(fromEnd ? count - index : index + 1, '', '').trim();
  return `${list.loading ? 'loading…  ' : ''}${place} of ${total}`;
}
