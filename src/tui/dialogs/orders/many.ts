import type { Order } from '../../../api/order.ts';
import { statusLabel } from '../../../domain/orders/status.ts';
import { counted } from '../../../domain/text.ts';
import type { Tone } from '../../../resources/view.ts';
import { refusalFor } from '../../keys/order-guards.ts';
import type { Shell } from '../../shell/shell.ts';
import type { Selection } from '../../state/selection.ts';
import { commandLine } from '../../text/messages.ts';
import { mostNamed, namesText, outcomeText } from '../../text/selections.ts';
import { muted, type Spans, space } from '../../text/spans.ts';
import { paragraph, wrap } from '../../text/wrap.ts';
import { runInDialog } from '../batch.ts';
import { Batch, type Remarks } from './batch.ts';
import { arrowOf, type Change, type Target } from './target.ts';

const mostRemarks = 200;
const noun: [string, string] = ['order', 'orders'];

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

async function runBatch(shell: Shell, { selection, orders }: Selected, change: Change): Promise<void> {
  const listed = selection.listWords;
  const batch = new Batch(shell, selection, orders, change);
  await runInDialog(shell, {
    noun,
    run: () => batch.run(),
    progress: () => batch,
    stop() {
      batch.stopped = 'You stopped it.';
    },
    report: (width) => reportLines(batch, width),
    note: () => selection.count > 0 && `${counted(selection.count, ...noun)} still selected`,
  });
  const counts = { changed: batch.changed.length, failed: batch.failed, untried: batch.total - batch.tried };
  shell.notify({
    kind: batch.changed.length === batch.total ? 'done' : 'warning',
    text: outcomeText(counts, noun, change.done),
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
