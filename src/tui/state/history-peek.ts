import type { HistoryEntry } from '../../api/history.ts';
import type { Shell } from '../shell/shell.ts';
import { Latest } from '../shell/work.ts';
import { errorText } from '../text/messages.ts';
import type { Row } from './list.ts';

const restMs = 80;

export type Peeked = { history: HistoryEntry[] } | { failure: string } | undefined;

/** Gives the history of the row under a cursor. It is read once the cursor rests, and is `undefined` until then. */
export function historyPeek<Item extends Row>(
  shell: Shell,
  read: (item: Item) => Promise<HistoryEntry[]>,
): (item: Item) => Peeked {
  const latest = new Latest(shell.host.work);
  const answer = shell.value<{ item: Item; peeked: Peeked } | undefined>(undefined);
  let asked: Item | undefined;
  return (item) => {
    if (asked !== item) {
      asked = item;
      latest.askSoon(restMs, {
        ask: () => read(item),
        answered: (history) => answer.dispatch({ item, peeked: { history } }),
        failed: (error) => answer.dispatch({ item, peeked: { failure: errorText(error) } }),
      });
    }
    return answer.state?.item.id === item.id ? answer.state.peeked : undefined;
  };
}
