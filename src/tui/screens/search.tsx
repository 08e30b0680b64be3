import type { Found } from '../../api/routes/search.ts';
import { roomOf } from '../components/layout.ts';
import type { Screen } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { Latest, type Question } from '../shell/work.ts';
import { moveActions } from '../state/cursor.ts';
import { editQuery, newSearch, nothingFound, queryOf, reduceSearch } from '../state/search.ts';
import { textField } from '../state/text-field.ts';
import { errorText } from '../text/messages.ts';
import { hitToOpen, openResults } from './open-hits.ts';
import { looksReopenable, reopenHit } from './reopen-hit.ts';
import { hitsInView, SearchView } from './search-view.tsx';

const typingPauseMs = 60;
const mostHits = 50;

export function searchScreen(shell: Shell, initialText = ''): Screen {
  const store = shell.store(reduceSearch, newSearch(initialText));
  const latest = new Latest(shell.host.work);

  function question(): Question<Found> {
    const text = queryOf(store.state);
    return {
      ask: async () => (text ? shell.session.api.search.find({ text, limit: mostHits }) : nothingFound),
      answered: (found) => store.dispatch({ type: 'answered', text, ...found }),
      failed: (error) => store.dispatch({ type: 'answered', text, ...nothingFound, failure: errorText(error) }),
    };
  }

  /** A key that acts on the results means those of the text as it now stands. */
  function withResults(act: (seen: boolean) => void | Promise<void>): void | Promise<void> {
    if (store.state.answered === queryOf(store.state) && !store.state.failure) return act(true);
    return latest.ask(question()).then(() => act(false));
  }

  function open(seen: boolean): void | Promise<void> {
    const { suggestion } = store.state;
    if (suggestion && seen) {
      // Keys typed ahead were meant for a record, and would land in the field.
      shell.dropTypedAhead();
      store.dispatch({ type: 'edited', field: textField(suggestion) });
      return latest.ask(question());
    }
    const hit = hitToOpen(store.state, seen);
    if (!hit) return shell.dropTypedAhead();
    store.dispatch({ type: 'used' });
    // However many calls come in, Esc leads back to this search and then home.
    shell.dispatch({ type: 'trailForgotten' });
    return openResults(shell, store.state, hit);
  }

  async function showRecord(): Promise<void> {
    const hit = store.state.hits[store.state.cursor.index];
    if (hit?.kind !== 'customer' && hit?.kind !== 'room') return shell.dropTypedAhead();
    store.dispatch({ type: 'used' });
    const { openCustomer, openRoom } = await import('../records/master-data/links.ts');
    await (hit.kind === 'room' ? openRoom : openCustomer)(shell, hit.id);
  }

  async function reopen(seen: boolean): Promise<void> {
    await reopenHit(shell, store.state, seen);
    if (shell.dialog) store.dispatch({ type: 'used' });
  }

  /** Keys typed ahead of the results may mean a record too. */
  function offersRecord(): boolean {
    const { hits, cursor, answered } = store.state;
    return answered !== queryOf(store.state) || ['customer', 'room'].includes(hits[cursor.index]?.kind ?? '');
  }

  if (initialText) latest.ask(question());

  return {
    orderChanged: (order) => store.dispatch({ type: 'orderChanged', order }),
    type(key) {
      const field = editQuery(store.state, key);
      if (!field) return false;
      const before = queryOf(store.state);
      store.dispatch({ type: 'edited', field });
      if (queryOf(store.state) !== before) latest.askSoon(typingPauseMs, question());
      return true;
    },
    actions() {
      const height = hitsInView(roomOf(shell));
      return {
        ...moveActions((by) => withResults(() => store.dispatch({ type: 'moved', by, height })), height),
        first: undefined,
        last: undefined,
        open: () => withResults(open),
        showRecord: offersRecord() ? () => withResults(showRecord) : undefined,
        reopenHit: () => withResults(reopen),
        refresh: () => void latest.ask(question()),
      };
    },
    labels: () => (looksReopenable(shell, store.state.hits[store.state.cursor.index]) ? {} : { reopenHit: '' }),
    render: (size) => <SearchView search={store.state} size={size} />,
  };
}
