import { keyOf } from '../keys.ts';
import type { Size } from '../terminal/painter.ts';
import type { Spans } from '../text/spans.ts';
import { historyTitle } from './history.ts';
import { wideTerminal } from './layout.ts';
import { inside, type Pane } from './panes.tsx';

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
export function paneAfter(shown: PaneChoice, size: Size, hasHistory = true): PaneChoice | undefined {
  const next = shown === 'details' && !hasHistory ? 'none' : nextPane[shown];
  return next === paneShown(undefined, size, false) ? undefined : next;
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
  const note = [rest, next && `${keyOf('switchPane')} ${next}`].filter(Boolean).join(' · ');
  return { ...pane, width: size.width, note };
}

/** What a pane, or a screen of its own, says of one row. */
export interface Sheet {
  name: string;
  /** The name, where there is no more to say. */
  title?: string;
  details(width: number): Spans[];
  history?(width: number): Spans[];
}

export function sidePane(choice: PaneChoice, sheet: Sheet, size: Size): Pane {
  const { width } = inside(size);
  if (choice === 'history' && sheet.history)
    return noted({ title: `${sheet.name} · ${historyTitle}`, lines: sheet.history(width) }, size, 'closes');

  const details = { title: sheet.title ?? sheet.name, lines: sheet.details(width) };
  if (!sheet.history) return noted(details, size, 'closes');
  if (size.height < tallPane) return noted(details, size, 'for the history');
  const height = Math.round(size.height * 0.3);
  const history = { title: historyTitle, lines: sheet.history(width) };
  const under = { ...noted(history, { ...size, height }, 'enlarges'), height };
  return { ...noted(details, { ...size, height: size.height - height }), under };
}
