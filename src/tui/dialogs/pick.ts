import { selectable } from '../components/grid.ts';
import { fieldLine } from '../components/text-field.ts';
import type { Action, Actions, Dialog } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { atStart, moveActions, moveCursor } from '../state/cursor.ts';
import { edit, textField, textOf } from '../state/text-field.ts';
import { errorText } from '../text/messages.ts';
import { muted, type Spans } from '../text/spans.ts';
import { paragraph } from '../text/wrap.ts';

export interface PickRow {
  line: Spans;
  /** What it throws is shown in the dialog, which stays open. */
  take: Action;
}

interface PickOptions {
  title: string;
  intro?(width: number): Spans[];
  prompt: string;
  rows(text: string): PickRow[];
  empty(): string;
  actions?: Actions;
}

/** A list under a line of text that narrows it. */
export function pickDialog(shell: Shell, options: PickOptions): Dialog {
  const field = shell.value(textField());
  const cursor = shell.value(atStart);
  const problem = shell.value<string | undefined>(undefined);
  const rows = (): PickRow[] => options.rows(textOf(field.state).trim());

  async function choose(): Promise<void> {
    const row = rows()[cursor.state.index];
    if (!row) return shell.dropTypedAhead();
    try {
      await row.take();
      shell.close(dialog, { keepNotice: true });
    } catch (error) {
      shell.dropTypedAhead();
      problem.dispatch(errorText(error));
    }
  }

  const dialog: Dialog = {
    title: options.title,
    type(key) {
      const edited = edit(field.state, key);
      if (!edited) return false;
      field.dispatch(edited);
      cursor.dispatch(atStart);
      problem.dispatch(undefined);
      return true;
    },
    actions: () => ({
      ...moveActions((by) => cursor.dispatch(moveCursor(cursor.state, by, rows().length, 10)), 10),
      choose,
      ...options.actions,
    }),
    lines({ width, height }) {
      const head = [...(options.intro?.(width) ?? []), fieldLine(options.prompt, field.state, width)];
      const foot = paragraph(problem.state, width, { tone: 'bad' });
      const found = rows();
      // As tall as the whole list, so that the dialog does not jump while one types.
      const room = Math.max(1, Math.min(options.rows('').length, height - head.length - foot.length));
      const { index, top } = moveCursor({ ...cursor.state, top: 0 }, 0, found.length, room);
      const listed = found.map(({ line }, row) => selectable(line, row === index, width)).slice(top);
      const shown = listed.length > 0 ? listed : [[muted(`  ${options.empty()}`)]];
      return [...head, ...Array.from({ length: room }, (_, row) => shown[row] ?? []), ...foot];
    },
  };
  return dialog;
}
