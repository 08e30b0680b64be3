import type { HistoryEntry } from '../../api/history.ts';
import { joinText, type View } from '../../resources/view.ts';
import type { Peeked } from '../state/history-peek.ts';
import type { Spans } from '../text/spans.ts';
import { paragraph } from '../text/wrap.ts';
import { detailLines } from './details.ts';

export const historyTitle = 'History (UTC, newest first)';

export function historyLines(peeked: Peeked, view: View<HistoryEntry>, width: number): Spans[] {
  if (!peeked) return paragraph('loading…', width, { tone: 'muted' });
  if ('failure' in peeked) return paragraph(peeked.failure, width, { tone: 'bad' });
  if (peeked.history.length === 0) return paragraph('Nobody has changed it by hand.', width, { tone: 'muted' });
  const lines = peeked.history.toReversed().map((entry) => {
    const [when, action, user, ...rest] = view.columns.map((column) => column.text(entry));
    return { label: String(when), text: joinText('\n', `${action} by ${user}`, ...rest) };
  });
  return detailLines([{ lines }], width);
}
