import type { Order } from '../../../api/order.ts';
import { statusLabel } from '../../../domain/orders/status.ts';
import { counted } from '../../../domain/text.ts';
import { joinText, type Tone } from '../../../resources/view.ts';
import { processing, progressLine } from '../../components/progress.ts';
import { refusalFor } from '../../keys/order-guards.ts';
import type { Dialog } from '../../shell/layers.ts';
import type { Shell } from '../../shell/shell.ts';
import { scrolledLines } from '../../state/scroll.ts';
import type { Selection } from '../../state/selection.ts';
import { commandLine } from '../../text/messages.ts';
import { mostNamed, namesText, outcomeText } from '../../text/selections.ts';
import { muted, type Spans, space } from '../../text/spans.ts';
import { paragraph, wrap } from '../../text/wrap.ts';
import { Batch, type Remarks } from './batch.ts';
import { arrowOf, type Change, type Target } from './target.ts';

const mostRemarks = 200;

/** A list's selection, with those of its orders that were read. */
export interface Selected {
  selection: Selection;
  orders: Order[];
}

function remarkLines(remarks: Remarks, mark: string, tone: Tone, width: number): Spans[] {
  const lines = [...remarks]
    .slice(0, mostRemarks)
    .flatMap(([text, numbers]) => [
      ...wrap(namesText(numbers), width - 2).map((line, row) => [
        { text: `${row === 0 ? mark : ' '} ${line}`, tone, bold: true },
      ]),
      ...paragraph(text, width - 2).map((line) => [space(2), ...line]),
    ]);
  const more = remarks.size - mostRemarks;
  return more > 0 ? [...lines, [muted(`… and ${counted(more, 'other reason')}`)]] : lines;
}

function reportLines({ stopped, gone, failures, warnings }: Batch, width: number): Spans[] {
  const left = gone > 0 ? `${counted(gone, 'order')} had left this list meanwhile, and stayed untouched.` : undefined;
  return [
    ...paragraph(stopped, width, { tone: 'bad' }),
    ...paragraph(left, width),
    ...remarkLines(failures, '✗', 'bad', width),
    ...remarkLines(warnings, '!', 'warning', width),
  ];
}

/** All matches are piped from their list. Otherwise it names those that were changed, if they are few. */
function commandOf(
  { command, flags = [] }: Change,
  listed: string[] | undefined,
  batch: Batch,
  profile: string,
): string | undefined {
  const line = (numbers: (string | number)[]): string =>
    commandLine(['orders', command, ...numbers, ...flags], profile);
  if (listed && !batch.stopped) return `${commandLine([...listed, '--numbers'], profile)} | ${line(['-'])}`;
  return batch.changed.length > 0 && batch.changed.length <= mostNamed ? line(batch.changed) : undefined;
}

/** Shows the progress, and then stays open only if there is something to report. */
async function runBatch(shell: Shell, { selection, orders }: Selected, change: Change): Promise<void> {
  const listed = selection.listWords;
  const batch = new Batch(shell, selection, orders, change);
  const view = scrolledLines(shell);
  let isRunning = true;
  const close = (): void => shell.close(dialog, { keepNotice: true });
  const stop = (): void => {
    batch.stopped = 'You stopped it.';
  };
  const dialog: Dialog = {
    title: processing,
    actions: () => (isRunning ? { back: stop } : { ...view.actions(), back: close, submit: close }),
    labels: () => ({ back: isRunning ? 'stop' : 'close', submit: '' }),
    lines({ width, height }) {
      if (isRunning) return [progressLine(batch, ['order', 'orders'])];
      // The outcome and its command stand under the dialog.
      const { lines, note } = view.shown(reportLines(batch, width), height - 4);
      const kept = selection.count > 0 && `${counted(selection.count, 'order')} still selected`;
      return [...lines, ...paragraph(joinText('  ', kept, note), width, { tone: 'muted' })];
    },
  };
  shell.showDialog(dialog);
  await batch.run();

  isRunning = false;
  dialog.title = 'Report';
  const counts = { changed: batch.changed.length, failed: batch.failed, untried: batch.total - batch.tried };
  const isWhole = batch.changed.length === batch.total;
  if (isWhole && batch.warnings.size === 0) shell.close(dialog);
  shell.notify({
    kind: isWhole ? 'done' : 'warning',
    text: outcomeText(counts, ['order', 'orders'], change.done),
    command: commandOf(change, listed, batch, shell.place.profile),
  });
}

export function manyOrders(shell: Shell, selected: Selected): Target {
  const { selection, orders } = selected;
  const { count, isAllMatches } = selection;
  return {
    name: counted(count, 'order'),
    summary(action, width) {
      if (orders.length < count) {
        const which = isAllMatches ? 'Every match of the list, on every page' : 'The selected orders, on every page';
        return [[{ text: which }, ...arrowOf(action)], [muted('Any that it does not apply to is left and reported.')]];
      }
      const fit = orders.filter((order) => !refusalFor(action, order, shell.session.account));
      const others = count - fit.length;
      const from = [...new Set(fit.map(({ status }) => statusLabel(status)))].join(', ');
      return [
        ...paragraph(namesText(fit.map(({ number }) => number)), width),
        [{ text: from }, ...arrowOf(action)],
        ...paragraph(others > 0 ? `It does not apply to ${counted(others, 'other order')}.` : '', width, {
          tone: 'warning',
        }),
      ];
    },
    send: async (change) => () => void shell.host.work.track(runBatch(shell, selected, change)),
  };
}
