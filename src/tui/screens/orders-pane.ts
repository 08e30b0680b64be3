import type { Order } from '../../api/order.ts';
import { wideTerminal } from '../components/layout.ts';
import { historyLines, historyTitle, orderLines, orderTitle } from '../components/order-details.ts';
import { inside, type Pane } from '../components/panes.tsx';
import { keyOf } from '../keys.ts';
import type { Peeked } from '../state/history-peek.ts';
import type { Size } from '../terminal/painter.ts';
import { paragraph } from '../text/wrap.ts';

export type PaneChoice = 'details' | 'history' | 'none';

const nextPane: Record<PaneChoice, PaneChoice> = { details: 'history', history: 'none', none: 'details' };

/** From this height on, the history stands under the details. */
const tallPane = 30;

/** Until the user chooses, only a wide terminal has a pane. */
export function paneShown(chosen: PaneChoice | undefined, { width }: Size, underDialog: boolean): PaneChoice {
  if (width >= wideTerminal) return chosen ?? 'details';
  return underDialog ? 'none' : (chosen ?? 'none');
}

/** Coming round to the usual pane is no choice, so a later resize may change it. */
export function paneAfter(shown: PaneChoice, size: Size): PaneChoice | undefined {
  return nextPane[shown] === paneShown(undefined, size, false) ? undefined : nextPane[shown];
}

/** The pane is beside a wide list, and under a narrow one. */
export function splitOf(choice: PaneChoice, { width, height }: Size): { list: Size; pane?: Size } {
  if (choice === 'none') return { list: { width, height } };
  if (width >= wideTerminal) {
    const side = Math.min(70, Math.round(width * 0.37));
    return { list: { width: width - side, height }, pane: { width: side, height } };
  }
  const under = Math.min(height - 6, Math.round(height * 0.6));
  return under < 3
    ? { list: { width, height } }
    : { list: { width, height: height - under }, pane: { width, height: under } };
}

function noted(pane: Omit<Pane, 'width'>, size: Size, next?: string): Pane {
  const rest = pane.lines.length > inside(size).height && `${keyOf('open')} for the rest`;
  const note = [rest, next && `${keyOf('orderPane')} ${next}`].filter(Boolean).join(' · ');
  return { ...pane, width: size.width, note };
}

export function orderPane(choice: PaneChoice, order: Order, historyOf: (order: Order) => Peeked, size: Size): Pane {
  const { width } = inside(size);
  const history = (): Omit<Pane, 'width'> => {
    const peeked = historyOf(order);
    if (!peeked) return { title: historyTitle, lines: paragraph('loading…', width, { tone: 'muted' }) };
    const lines =
      'failure' in peeked ? paragraph(peeked.failure, width, { tone: 'bad' }) : historyLines(peeked.history, width);
    return { title: historyTitle, lines };
  };
  if (choice === 'history')
    return noted({ ...history(), title: `Order ${order.number} · ${historyTitle}` }, size, 'closes');

  const details = { title: orderTitle(order), lines: orderLines(order, width) };
  if (size.height < tallPane) return noted(details, size, 'for the history');
  const height = Math.round(size.height * 0.3);
  const under = { ...noted(history(), { ...size, height }, 'enlarges'), height };
  return { ...noted(details, { ...size, height: size.height - height }), under };
}
