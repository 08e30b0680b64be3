import { selectable } from '../../components/grid.ts';
import { caretLine } from '../../components/text-field.ts';
import { Latest, type Question } from '../../shell/work.ts';
import { atStart, type Cursor, moveActions, moveCursor } from '../../state/cursor.ts';
import { edit, type TextField, textField, textOf } from '../../state/text-field.ts';
import { errorText } from '../../text/messages.ts';
import { muted } from '../../text/spans.ts';
import { paragraph } from '../../text/wrap.ts';
import { isBlank, kindOf, listOf, textOfValue } from '../fields.ts';
import type { Editor, Port } from './editor.ts';
import { type Option, sourceOf } from './sources.ts';

const typingPauseMs = 60;
const mostRows = 8;

interface List {
  query: TextField;
  /** The text that `options` or `failure` answer. */
  answered?: string;
  options: Option[];
  failure?: string;
  cursor: Cursor;
}

/** One or several of a list that narrows as one types: choices or records. */
export function pickerEditor(port: Port): Editor {
  const { shell, field, value, set } = port;
  const source = sourceOf(port);
  const list = shell.value<List | undefined>(undefined);
  const latest = new Latest(shell.host.work);
  const update = (change: Partial<List>): void => list.state && list.dispatch({ ...list.state, ...change });
  const typed = (): string => (list.state ? textOf(list.state.query) : '');
  const same = (a: unknown, b: unknown): boolean => source.identity(a) === source.identity(b);
  const isHeld = (option: Option): boolean => listOf(value()).some((held) => same(held, option.value));

  function question(): Question<Option[]> {
    const text = typed();
    return {
      ask: () => source.options(text),
      answered(options) {
        const index = text || field().many ? 0 : Math.max(0, options.findIndex(isHeld));
        update({ answered: text, options, failure: undefined, cursor: { index, top: 0 } });
      },
      failed: (error) => update({ answered: undefined, options: [], failure: errorText(error) }),
    };
  }

  function open(): Promise<void> {
    list.dispatch({ query: textField(), options: [], cursor: atStart });
    return latest.ask(question());
  }

  /** A key that acts on the list means that of the text as it now stands. */
  async function current(): Promise<List | undefined> {
    if (list.state && list.state.answered !== typed()) await latest.ask(question());
    return list.state;
  }

  /** Says whether a value was taken. */
  async function take({ toggles }: { toggles: boolean }): Promise<boolean> {
    const { options = [], cursor = atStart, failure } = (await current()) ?? {};
    const text = typed().trim();
    const asTyped: Option | undefined = source.takesText && text && !failure ? { label: text, value: text } : undefined;
    const option = options[cursor.index] ?? asTyped;
    if (!option) shell.dropTypedAhead();
    else if (!field().many) set(option.value);
    else if (!isHeld(option)) set([...listOf(value()), option.value]);
    else if (toggles) set(listOf(value()).filter((held) => !same(held, option.value)));
    return option !== undefined;
  }

  async function choose(): Promise<void> {
    if (!(await take({ toggles: !typed() }))) return;
    if (field().many) return typed() ? open() : undefined;
    list.dispatch(undefined);
    await port.next();
  }

  async function move(by: number): Promise<void> {
    const now = await current();
    if (now) update({ cursor: moveCursor(now.cursor, by, now.options.length, mostRows) });
  }

  function step(by: number): void {
    const { choices = [] } = field();
    const at = isBlank(value()) ? Math.min(0, -by) : choices.findIndex((choice) => same(choice, value()));
    set(choices.at((at + by) % choices.length));
  }

  return {
    hint: source.hint,
    labels: field().many ? { choose: 'tick' } : undefined,
    type(key) {
      if (key.name === 'Space' && !typed()) return false;
      if (!list.state && key.text === undefined) {
        const steps = kindOf(field()) === 'choice' && !field().many && ['←', '→'].includes(key.name);
        const erases = ['Backspace', 'Delete', 'Ctrl+U'].includes(key.name);
        if (steps) step(key.name === '→' ? 1 : -1);
        if (erases) set(field().many ? listOf(value()).slice(0, key.name === 'Backspace' ? -1 : 0) : null);
        return steps || erases;
      }
      const query = edit(list.state?.query ?? textField(), key);
      if (!query) return false;
      const before = typed();
      list.dispatch({ options: [], cursor: atStart, ...list.state, query });
      if (typed() !== before) latest.askSoon(kindOf(field()) === 'reference' ? typingPauseMs : 0, question());
      return true;
    },
    actions() {
      if (list.state) {
        const toggle = field().many && !typed() ? choose : undefined;
        return { ...moveActions(move, mostRows), choose, toggle, fold: () => list.dispatch(undefined) };
      }
      const mustChoose = field().required && isBlank(value());
      return { unfold: () => open(), ...(mustChoose && { advance: () => open(), submit: undefined }) };
    },
    async finish() {
      // Leaving takes what was typed, or the row that the cursor of a list of one is on.
      const means = list.state && (typed() || (!field().many && list.state.options.length > 0));
      if (means && !(await take({ toggles: false }))) return false;
      list.dispatch(undefined);
      return true;
    },
    line(width) {
      const held = textOfValue(field(), value());
      if (!list.state) return [{ text: held || ' ', inverse: true }];
      return [...caretLine(list.state.query, width - 1), muted(held && ` ${held}`)];
    },
    below({ width, height }) {
      if (!list.state) return [];
      const { options, cursor, failure, answered } = list.state;
      if (failure) return paragraph(failure, width, { tone: 'bad' });
      if (options.length === 0) {
        const none = source.takesText && typed() ? 'No name matches. Enter takes it as typed.' : 'Nothing matches.';
        return [[muted(answered === typed() ? none : 'searching…')]];
      }
      const rows = Math.max(1, Math.min(mostRows, height - 1));
      const { index, top } = moveCursor(cursor, 0, options.length, rows);
      const lines = options.slice(top, top + rows).map((option) => {
        const tick = field().many ? (isHeld(option) ? '[x] ' : '[ ] ') : '';
        return selectable([{ text: tick + option.label }], option === options[index], width);
      });
      return options.length > rows
        ? [...lines, [muted(`  ${index + 1} of ${options.length}; type to narrow them`)]]
        : lines;
    },
  };
}
