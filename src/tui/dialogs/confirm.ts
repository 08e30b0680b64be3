import type { Action, Dialog } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { scrolledLines } from '../state/scroll.ts';
import { errorText } from '../text/messages.ts';
import { muted, type Spans } from '../text/spans.ts';
import { paragraph } from '../text/wrap.ts';

interface Confirmation {
  title: string;
  text: string | ((width: number) => Spans[]);
  /** What it throws is shown in the dialog, which stays open for another try. */
  confirm: Action;
}

export function confirmDialog(shell: Shell, { title, text, confirm }: Confirmation): Dialog {
  const problem = shell.value<string | undefined>(undefined);
  const view = scrolledLines(shell);

  async function yes(): Promise<void> {
    try {
      await confirm();
      shell.close(dialog, { keepNotice: true });
    } catch (error) {
      shell.dropTypedAhead();
      problem.dispatch(errorText(error));
    }
  }

  const dialog: Dialog = {
    title,
    actions: () => ({ ...view.actions(), yes, no: () => shell.close() }),
    lines({ width, height }) {
      const body = typeof text === 'string' ? paragraph(text, width) : text(width);
      const trouble = paragraph(problem.state, width, { tone: 'bad' });
      if (body.length + trouble.length <= height) return [...body, ...trouble];
      const { lines, note } = view.shown(body, height - trouble.length - 1);
      return [...lines, [muted(note)], ...trouble];
    },
  };
  return dialog;
}
