import type { Hit } from '../../api/routes/search.ts';
import { inArchive } from '../../domain/archives/archive.ts';
import { searchTerms } from '../../domain/search.ts';
import { missingNumbers } from '../../resources/search.ts';
import { joinText } from '../../resources/view.ts';
import { type Choice, choiceDialog } from '../dialogs/choice.ts';
import type { Shell } from '../shell/shell.ts';
import { queryOf, type SearchState } from '../state/search.ts';
import { orderScreen } from './order.tsx';
import { openOrdersOf } from './orders.tsx';

const isOrder = ({ kind }: Hit): boolean => kind === 'order' || kind === 'archived-order';

async function openHit(shell: Shell, { kind, id, title, archiveId }: Hit): Promise<void> {
  if (archiveId) return (await import('../archives/orders.ts')).openArchivedOrder(shell, { archiveId, orderId: id });
  if (kind === 'order') return shell.open(orderScreen(shell, await shell.session.api.orders.get({ id })));
  return openOrdersOf(shell, { name: title, filter: kind === 'room' ? { roomId: id } : { customerId: id } });
}

/** No list holds both live and archived orders, so the archived ones among live ones are named. */
async function openNumbered(shell: Shell, hits: Hit[], text: string): Promise<void> {
  const orders = hits.filter(({ archive }) => !archive);
  const places = hits.map(
    ({ number, archive }) => orders.length > 0 && archive && `Order ${number} is ${inArchive(archive)}.`,
  );
  const missing = joinText('\n', missingNumbers(text, hits), ...places);
  if (missing) shell.notify({ kind: 'warning', text: missing });
  if (orders.length === 0) {
    const { openArchivedOrders } = await import('../archives/orders.ts');
    return openArchivedOrders(shell, { numbers: hits.map(({ number }) => number).join(', ') });
  }
  const name = orders.map(({ number }) => number).join(', ');
  return openOrdersOf(shell, { name, filter: { ids: orders.map(({ id }) => id) } });
}

/** The hit that Enter means. `seen` is false when it was pressed before the results were on the screen. */
export function hitToOpen(search: SearchState, seen: boolean): Hit | undefined {
  const hit = search.hits[search.cursor.index];
  // A number mistyped blind must not open another order, for the keys behind it to reopen.
  const guessed = hit && isOrder(hit) && !hit.exact && searchTerms(queryOf(search)).numbers.length > 0;
  return guessed && !seen ? undefined : hit;
}

/** Opens `hit`, unless the text names several records and the user has picked none of them. */
export function openResults(shell: Shell, search: SearchState, hit: Hit): void | Promise<void> {
  const { numbers } = searchTerms(queryOf(search));
  const exact = search.picked ? [] : search.hits.filter((each) => each.exact);
  const orders = exact.filter(isOrder);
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
