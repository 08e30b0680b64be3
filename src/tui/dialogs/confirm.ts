import type { Action, Dialog } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { scroll } from '../state/scroll.ts';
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
  const view = scroll(shell);
  let shown = { length: 0, height: 0 };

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
    actions: () => ({ ...view.actions(shown.length, shown.height), yes, no: () => shell.close() }),
    lines({ width, height }) {
      const body = typeof text === 'string' ? paragraph(text, width) : text(width);
      const trouble = paragraph(problem.state, width, { tone: 'bad' });
      if (body.length + trouble.length <= height) return [...body, ...trouble];
      shown = { length: body.length, height: Math.max(1, height - trouble.length - 1) };
      const top = view.top(shown.length, shown.height);
      return [...body.slice(top, top + shown.height), [muted(view.note(shown.length, shown.height) ?? '')], ...trouble];
    },
  };
  return dialog;
}
