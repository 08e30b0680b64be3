import { type ReactNode, useMemo } from 'react';
import { counted } from '../../domain/text.ts';
import { noResult, searchHits, suggesting } from '../../resources/search.ts';
import { gridLines, measure } from '../components/grid.ts';
import { failureLines } from '../components/list.ts';
import { inside, Panes } from '../components/panes.tsx';
import { fieldLine } from '../components/text-field.ts';
import { moveCursor } from '../state/cursor.ts';
import { queryOf, type SearchState } from '../state/search.ts';
import type { Size } from '../terminal/painter.ts';
import { bold, type Spans } from '../text/spans.ts';
import { paragraph } from '../text/wrap.ts';

const advice =
  "Type an order number, or several with commas; a PO; a customer's name, number, town or phone; or a room.";

/** The field, a blank line and the header stand above the hits. */
export function hitsInView(room: Size): number {
  return Math.max(1, room.height - 3);
}

function resultLines(
  { hits, cursor, failure, answered, suggestion }: SearchState,
  measured: number[],
  room: Size,
): Spans[] {
  const { width } = room;
  if (failure) return failureLines(failure, width).slice(1);
  if (hits.length === 0) {
    const help = suggestion
      ? paragraph(`${suggesting(suggestion)} Enter searches for it.`, width)
      : paragraph(advice, width, { tone: 'muted' });
    return [...(answered ? [[bold(noResult)], []] : []), ...help];
  }
  const height = hitsInView(room);
  const { index, top } = moveCursor(cursor, 0, hits.length, height);
  const rows = hits.slice(top, top + height);
  return gridLines({ columns: searchHits.columns, rows, selected: hits[index], measured, width });
}

function noteOf(search: SearchState): string | undefined {
  if (search.answered !== queryOf(search)) return 'searching…';
  if (search.hits.length === 0) return undefined;
  const results = counted(search.hits.length, ...searchHits.noun);
  return search.more ? `the first ${results}: type more to narrow them` : results;
}

export function SearchView({ search, size }: { search: SearchState; size: Size }): ReactNode {
  const measured = useMemo(() => measure(searchHits.columns, search.hits), [search.hits]);
  const room = inside(size);
  const lines = [
    fieldLine('/', search.field, room.width, { selected: search.used }),
    [],
    ...resultLines(search, measured, room),
  ];
  const title = 'Search · all regions and seasons';
  return <Panes panes={[{ title, note: noteOf(search), width: size.width, lines }]} height={size.height} />;
}
