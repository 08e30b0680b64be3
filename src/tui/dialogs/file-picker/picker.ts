import { dirname, resolve } from 'node:path';
import { counted } from '../../../domain/text.ts';
import { sizeText } from '../../../resources/order-files.ts';
import { joinText } from '../../../resources/view.ts';
import { pad } from '../../../terminal/text.ts';
import { selectable } from '../../components/grid.ts';
import { fieldLine, tail } from '../../components/text-field.ts';
import type { Dialog } from '../../shell/layers.ts';
import type { Shell } from '../../shell/shell.ts';
import { type Cursor, moveActions, moveCursor } from '../../state/cursor.ts';
import { edit, type TextField, textField, textOf } from '../../state/text-field.ts';
import { bold, muted, type Spans, spread } from '../../text/spans.ts';
import { paragraph } from '../../text/wrap.ts';
import { type Entry, type Listing, listingOf, type Offered, shortPath, statOf } from './listing.ts';

const mostRows = 14;
const widestRow = 90;

interface FilePick extends Offered {
  title: string;
  /** Several may be ticked. */
  many?: boolean;
  /** The start of a name or a path. */
  typed?: string;
  /** Runs once the dialog has closed. */
  picked(paths: string[]): void | Promise<void>;
}

interface State extends Listing {
  /** The open folder. What is typed may lead on from it to `folder`. */
  from: string;
  field: TextField;
  cursor: Cursor;
}

const isTakeable = (entry: Entry | undefined): entry is Entry & { kind: 'file' | 'whole' } =>
  entry?.kind === 'file' || entry?.kind === 'whole';

/** Its size, and when it was last changed by this machine's clock. */
function factsOf({ kind, path }: Entry): string {
  const file = kind === 'file' && statOf(path);
  if (!file) return '';
  const changed = new Date(file.mtimeMs - file.mtime.getTimezoneOffset() * 60_000).toISOString();
  return ` ${pad(sizeText(file.size), 8, 'right')}  ${changed.slice(0, 16).replace('T', ' ')}`;
}

/** Browses this machine's folders, starting in the one that a file was last taken from. */
export function filePicker(shell: Shell, options: FilePick): Dialog {
  function stateAt(from: string, field = textField(), onPath?: string): State {
    const listing = listingOf(from, textOf(field), options);
    const passed = listing.entries.some(({ kind }) => kind === 'file') ? ['up'] : ['up', 'whole'];
    const index = listing.entries.findIndex(({ kind, path }) => (onPath ? path === onPath : !passed.includes(kind)));
    return { ...listing, from, field, cursor: { index: Math.max(0, index), top: 0 } };
  }

  const start = statOf(shell.pickedFolder) ? shell.pickedFolder : '.';
  const store = shell.value(stateAt(resolve(start), textField(options.typed)));
  const ticked = shell.value<string[]>([]);
  const current = (): Entry | undefined => store.state.entries[store.state.cursor.index];
  const isTyping = (): boolean => textOf(store.state.field) !== '';
  let rows = mostRows;

  function move(by: number): void {
    const { cursor, entries } = store.state;
    store.dispatch({ ...store.state, cursor: moveCursor(cursor, by, entries.length, rows) });
  }

  function goUp(): void {
    const { folder } = store.state;
    store.dispatch(stateAt(dirname(folder), textField(), folder));
  }

  function tick(): void {
    const entry = current();
    if (!isTakeable(entry)) return;
    const others = ticked.state.filter((path) => path !== entry.path);
    ticked.dispatch(others.length < ticked.state.length ? others : [...others, entry.path]);
    if (isTyping()) store.dispatch(stateAt(store.state.folder, textField(), entry.path));
    else move(1);
  }

  /** The ticked ones, if there are any. What was just typed is meant too. */
  function take(): void | Promise<void> {
    const entry = current();
    const isMeant = isTakeable(entry) && (ticked.state.length === 0 || isTyping());
    const paths = [...new Set([...ticked.state, ...(isMeant ? [entry.path] : [])])];
    if (paths.length === 0) return shell.dropTypedAhead();
    shell.pickedFolder = store.state.folder;
    shell.close(dialog);
    return options.picked(paths.map(shortPath));
  }

  function choose(): void | Promise<void> {
    const entry = current();
    if (!entry) return shell.dropTypedAhead();
    if (isTakeable(entry)) return take();
    return entry.kind === 'up' ? goUp() : store.dispatch(stateAt(entry.path));
  }

  function rowOf(entry: Entry, width: number): Spans {
    const box = isTakeable(entry) ? (ticked.state.includes(entry.path) ? '[x] ' : '[ ] ') : '    ';
    const name = {
      text: (options.many ? box : '') + entry.label,
      tone: entry.kind === 'file' ? undefined : 'active',
    } as const;
    return selectable(
      spread([name], [muted(factsOf(entry))], Math.min(widestRow, width - 2)),
      entry === current(),
      width,
    );
  }

  const dialog: Dialog = {
    title: options.title,
    type(key) {
      if (!isTyping() && ['Space', 'Backspace', '←', 'Home', 'End'].includes(key.name)) return false;
      const field = edit(store.state.field, key);
      if (!field) return false;
      const isSame = textOf(field) === textOf(store.state.field);
      store.dispatch(isSame ? { ...store.state, field } : stateAt(store.state.from, field));
      return true;
    },
    labels: () => ({ choose: isTakeable(current()) ? 'take' : 'open' }),
    actions: () => ({
      ...moveActions(move, rows),
      choose,
      tickFile: options.many ? tick : undefined,
      takeFiles: ticked.state.length > 0 ? take : undefined,
      parentFolder: isTyping() ? undefined : goUp,
    }),
    lines({ width, height }) {
      const { folder, entries, field, cursor, failure } = store.state;
      rows = Math.max(1, Math.min(mostRows, height - 3));
      const { index, top } = moveCursor(cursor, 0, entries.length, rows);
      const listed = entries.slice(top, top + rows).map((entry) => rowOf(entry, width));
      const none = failure ? paragraph(failure, width, { tone: 'bad' }) : [[muted('  Nothing here has such a name.')]];
      const note = joinText(
        ' · ',
        ticked.state.length > 0 && counted(ticked.state.length, 'ticked', 'ticked'),
        entries.length > rows && `${index + 1} of ${entries.length}`,
        !isTyping() && 'Type a part of a name, or a path.',
      );
      return [
        [bold('In   '), { text: tail(folder, width - 5) }],
        fieldLine('Find', field, width),
        ...Array.from({ length: rows }, (_, row) => (listed.length > 0 ? listed : none)[row] ?? []),
        [muted(note)],
      ];
    },
  };
  return dialog;
}
