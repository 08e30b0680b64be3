import { hintLine } from '../components/list-view.tsx';
import { fieldLine } from '../components/text-field.ts';
import { searchScreen } from '../screens/search.tsx';
import type { Actions } from '../shell/layers.ts';
import { Latest } from '../shell/work.ts';
import type { Row } from '../state/list.ts';
import { edit, type TextField, textField, textOf } from '../state/text-field.ts';
import type { Key } from '../terminal/key-reader.ts';
import { muted, type Spans, spread, widthOf } from '../text/spans.ts';
import type { Listing } from './listing.ts';

const typingPauseMs = 80;

interface QuickText {
  isTyping(): boolean;
  start(): void;
  type(key: Key): boolean;
  /** While it is being typed, with the list's own `moves`. */
  actions(moves: () => Actions): Actions;
  lines(width: number): Spans[];
}

/** The line that narrows a list as one types. */
export function quickText<Item extends Row>(listing: Listing<Item>): QuickText {
  const { shell } = listing;
  const field = shell.value<TextField | undefined>(undefined);
  const latest = new Latest(shell.host.work);
  const typed = (): string => (field.state ? textOf(field.state).trim() : listing.query.text);
  let reading: Promise<void> = Promise.resolve();

  /** A key that acts on the rows means those of the text as it now stands. */
  function apply(text = typed()): Promise<void> {
    if (text !== listing.query.text) reading = listing.choose({ text });
    return reading;
  }

  async function end(text: string): Promise<void> {
    field.dispatch(undefined);
    await apply(text);
    if (text) listing.showCommand();
    // Keys typed ahead were meant for a row.
    if (text && !listing.rows.current) shell.dropTypedAhead();
  }

  return {
    isTyping: () => field.state !== undefined,
    start: () => field.dispatch(textField()),
    type(key) {
      if (key.text === '/' && !typed()) {
        field.dispatch(undefined);
        shell.open(searchScreen(shell));
        return true;
      }
      const edited = field.state && edit(field.state, key);
      if (!edited) return false;
      field.dispatch(edited);
      latest.askSoon(typingPauseMs, { ask: apply, answered() {}, failed: (error) => shell.fail(error) });
      return true;
    },
    actions: (moves) => ({
      ...Object.fromEntries(
        (['down', 'up', 'pageDown', 'pageUp'] as const).map((name) => [
          name,
          () => apply().then(() => moves()[name]?.()),
        ]),
      ),
      submit: () => end(typed()),
      back: () => end(''),
    }),
    lines(width) {
      const { text } = listing.query;
      if (!field.state && !text) return [];
      const keys = field.state
        ? [muted(typed() ? '' : '/ searches everything')]
        : hintLine({ find: 'change', back: 'clear' });
      const room = width - widthOf(keys);
      const line: Spans = field.state
        ? fieldLine('Find:', field.state, room)
        : [{ text: `Find: ${text}`, tone: 'warning' }];
      return [spread(line, keys, width)];
    },
  };
}
