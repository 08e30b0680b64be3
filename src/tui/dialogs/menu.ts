import { cellWidth } from '../../terminal/text.ts';
import { selectable } from '../components/grid.ts';
import { type Destination, destinationsOf, goTo, menus } from '../destinations.ts';
import { keyOf } from '../keys.ts';
import type { Dialog } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { clamp, moveCursor } from '../state/cursor.ts';
import { bold, fitted, muted, type Spans, spread } from '../text/spans.ts';
import { choosing } from './choice.ts';

const tallest = 12;
/** The cursor's mark, and a gap. */
const margin = 3;

interface MenuColumn {
  heading: string;
  places: Destination[];
}

/** A menu that is too long for one column is shared out evenly. */
function columnsOf(places: Destination[], rows: number): MenuColumn[] {
  return menus.flatMap((menu) => {
    const own = places.filter((each) => each.menu === menu);
    const length = Math.ceil(own.length / rows);
    const each = Math.ceil(own.length / length);
    return Array.from({ length }, (_, at) => ({
      heading: at === 0 ? menu : '',
      places: own.slice(at * each, (at + 1) * each),
    }));
  });
}

export function menuDialog(shell: Shell): Dialog {
  const { session } = shell;
  const places = destinationsOf(session);
  const choices = places.map((each) => ({ label: each.title, take: () => goTo(shell, each) }));
  const cursor = choosing(shell, choices, true);
  const cells = Math.max(...places.flatMap(({ title, menu }) => [cellWidth(title) + margin, cellWidth(menu) + 2]));
  const current = (): Destination => places[cursor.index()] as Destination;
  let columns = columnsOf(places, tallest);
  const columnAt = (): number => columns.findIndex((column) => column.places.includes(current()));

  function sideways(by: number): void {
    const row = columns[columnAt()]?.places.indexOf(current()) ?? 0;
    const beside = columns[clamp(columnAt() + by, 0, columns.length - 1)]?.places ?? [];
    cursor.move(places.indexOf(beside[row] ?? beside.at(-1) ?? current()) - cursor.index());
  }

  function cell(place: Destination | undefined): Spans {
    const title = place?.disabled?.({ session }) ? muted(place.title) : { text: place?.title ?? '' };
    return fitted(selectable([title], place === current(), cells - 1), cells);
  }

  return {
    title: 'Menu',
    seek: cursor.seek,
    actions: () => ({ ...cursor.actions(), left: () => sideways(-1), right: () => sideways(1) }),
    lines({ width, height }) {
      columns = columnsOf(places, clamp(height - 2, 1, tallest));
      const fitting = Math.floor(width / cells);
      const { top } = moveCursor({ index: columnAt(), top: 0 }, 0, columns.length, fitting);
      const shown = columns.slice(top, top + fitting);
      const length = Math.max(...columns.map((column) => column.places.length));
      const more = `${top > 0 ? ' ← more' : ''}${top + fitting < columns.length ? ' → more' : ''}`;
      const note =
        current().disabled?.({ session })?.message ?? `${keyOf('palette')}${current().name} goes here from any screen`;
      return [
        shown.flatMap(({ heading }) => fitted([bold(`  ${heading}`)], cells)),
        ...Array.from({ length }, (_, row) => shown.flatMap((column) => cell(column.places[row]))),
        spread([muted(`  ${note}`)], [muted(more)], width),
      ];
    },
  };
}
