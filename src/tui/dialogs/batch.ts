import { joinText } from '../../resources/view.ts';
import { processing, progressLine } from '../components/progress.ts';
import type { Dialog } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { scrolledLines } from '../state/scroll.ts';
import type { Spans } from '../text/spans.ts';
import { paragraph } from '../text/wrap.ts';

/** One change to each row of a selection. */
interface Work {
  noun: [string, string];
  run(): Promise<void>;
  progress(): Record<'tried' | 'total' | 'failed', number>;
  stop(): void;
  /** What there is to say once it has run. */
  report(width: number): Spans[];
  /** Stands under the report. */
  note?(): string | false;
}

/** Shows the progress, and then stays open only if there is something to report. */
export async function runInDialog(shell: Shell, work: Work): Promise<void> {
  const view = scrolledLines(shell);
  let isRunning = true;
  const close = (): void => shell.close(dialog, { keepNotice: true });
  const dialog: Dialog = {
    title: processing,
    actions: () => (isRunning ? { back: work.stop } : { ...view.actions(), back: close, submit: close }),
    labels: () => ({ back: isRunning ? 'stop' : 'close', submit: '' }),
    lines({ width, height }) {
      if (isRunning) return [progressLine(work.progress(), work.noun)];
      // The outcome and its command stand under the dialog.
      const { lines, note } = view.shown(work.report(width), height - 4);
      return [...lines, ...paragraph(joinText('  ', work.note?.(), note), width, { tone: 'muted' })];
    },
  };
  shell.showDialog(dialog);
  await work.run();

  isRunning = false;
  dialog.title = 'Report';
  if (work.report(shell.state.size.width).length === 0) shell.close(dialog);
}
