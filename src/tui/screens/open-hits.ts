import type { Hit } from '../../api/routes/search.ts';
import { archivedError } from '../../domain/archives/archive.ts';
import { searchTerms } from '../../domain/search.ts';
import { missingNumbers } from '../../resources/search.ts';
import { type Choice, choiceDialog } from '../dialogs/choice.ts';
import type { Shell } from '../shell/shell.ts';
import { queryOf, type SearchState } from '../state/search.ts';
import { orderScreen } from './order.tsx';
import { openOrdersOf } from './orders.tsx';

async function openHit(shell: Shell, { kind, id, number, title, archive }: Hit): Promise<void> {
  if (archive) throw archivedError(Number(number), archive);
  if (kind === 'order') return shell.open(orderScreen(shell, await shell.session.api.orders.get({ id })));
  return openOrdersOf(shell, { name: title, filter: kind === 'room' ? { roomId: id } : { customerId: id } });
}

function openNumbered(shell: Shell, orders: Hit[], text: string): Promise<void> {
  const missing = missingNumbers(text, orders);
  if (missing) shell.notify({ kind: 'warning', text: missing });
  const name = orders.map(({ number }) => number).join(', ');
  return openOrdersOf(shell, { name, filter: { ids: orders.map(({ id }) => id) } });
}

/** The hit that Enter means. `seen` is false when it was pressed before the results were on the screen. */
export function hitToOpen(search: SearchState, seen: boolean): Hit | undefined {
  const hit = search.hits[search.cursor.index];
  // A number mistyped blind must not open another order, for the keys behind it to reopen.
  const guessed = hit?.kind === 'order' && !hit.exact && searchTerms(queryOf(search)).numbers.length > 0;
  return guessed && !seen ? undefined : hit;
}

/** Opens `hit`, unless the text names several records and the user has picked none of them. */
export function openResults(shell: Shell, search: SearchState, hit: Hit): void | Promise<void> {
  const { numbers } = searchTerms(queryOf(search));
  const exact = search.picked ? [] : search.hits.filter((each) => each.exact);
  const orders = exact.filter(({ kind }) => kind === 'order');
  if (numbers.length > 1 && orders.length > 0) return openNumbered(shell, orders, queryOf(search));
  if (orders.length === 0 || orders.length === exact.length) return openHit(shell, hit);

  const choices = exact.map(
    (each): Choice => ({
      label: `${each.kind === 'customer' ? 'Customer' : 'Order'} #${each.number}  ${each.title}`,
      take: () => openHit(shell, each),
    }),
  );
  shell.dropTypedAhead();
  shell.showDialog(choiceDialog(shell, 'This number is both an order and a customer', choices));
}
