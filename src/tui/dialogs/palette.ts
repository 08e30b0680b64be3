import type { PlannerError } from '../../domain/errors.ts';
import { selectable } from '../components/grid.ts';
import { fieldLine } from '../components/text-field.ts';
import { destinationsOf, goTo } from '../destinations.ts';
import type { Action, Dialog } from '../shell/layers.ts';
import type { Offer } from '../shell/offers.ts';
import type { Shell } from '../shell/shell.ts';
import { atStart, moveActions, moveCursor } from '../state/cursor.ts';
import { edit, textField, textOf } from '../state/text-field.ts';
import { ranked } from '../text/match.ts';
import { muted, type Spans, spread } from '../text/spans.ts';
import { paragraph } from '../text/wrap.ts';

const mostRows = 10;

interface Entry {
  title: string;
  word: string;
  /** Its key, or its menu. */
  where: string;
  refusal: PlannerError | undefined;
  run: Action;
}

function entriesOf(shell: Shell, offers: Offer[]): Entry[] {
  const { session } = shell;
  const places = destinationsOf(session).map((each) => ({
    title: each.title,
    word: each.name,
    where: each.menu,
    refusal: each.disabled?.({ session }),
    run: () => goTo(shell, each),
  }));
  const actions = offers
    .filter(({ binding, name }) => !binding.steers && !places.some(({ word }) => word === name))
    .map(({ binding, label, keys, refusal, run }) => ({
      title: binding.help,
      // The menu promises that a destination's name leads to it.
      word: places.some(({ word }) => word === label) ? '' : (label ?? ''),
      where: keys[0] ?? '',
      refusal,
      run,
    }));
  return [...actions, ...places].sort((a, b) => Number(!!a.refusal) - Number(!!b.refusal));
}

/** The destinations, and `offers`: the actions of the screen that it was opened from. Disabled ones come last. */
export function paletteDialog(shell: Shell, offers: Offer[]): Dialog {
  const entries = entriesOf(shell, offers);
  const field = shell.value(textField());
  const cursor = shell.value(atStart);
  const matches = (): Entry[] => ranked(textOf(field.state), entries, ({ title, word }) => [title, word]);

  function choose(): void | Promise<void> {
    const entry = matches()[cursor.state.index];
    if (!entry) return shell.dropTypedAhead();
    shell.close();
    if (entry.refusal) throw entry.refusal;
    return entry.run();
  }

  return {
    title: 'Go to, or do',
    type(key) {
      const edited = edit(field.state, key);
      if (!edited) return false;
      field.dispatch(edited);
      cursor.dispatch(atStart);
      return true;
    },
    actions: () => ({
      ...moveActions((by) => cursor.dispatch(moveCursor(cursor.state, by, matches().length, mostRows)), mostRows),
      choose,
    }),
    lines({ width, height }) {
      const found = matches();
      const rows = Math.min(mostRows, height - 2);
      const { index, top } = moveCursor(cursor.state, 0, found.length, rows);
      const listed = found.slice(top, top + rows).map((entry): Spans => {
        const { title, where, refusal } = entry;
        const line = refusal ? [muted(`${title} (disabled)`)] : [{ text: title }];
        return selectable(spread(line, [muted(` ${where}`)], Math.min(width - 2, 74)), entry === found[index], width);
      });
      const why = found.length === 0 ? 'Nothing has such a name.' : found[index]?.refusal?.message;
      return [
        fieldLine(':', field.state, width),
        ...Array.from({ length: rows }, (_, row) => listed[row] ?? []),
        paragraph(why, width, { tone: 'warning' })[0] ?? [
          muted(found.length > rows ? `  ${index + 1} of ${found.length}; type to narrow them` : ''),
        ],
      ];
    },
  };
}
