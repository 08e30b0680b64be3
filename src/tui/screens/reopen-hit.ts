import type { Hit } from '../../api/routes/search.ts';
import { archivedError } from '../../domain/archives/archive.ts';
import { PlannerError } from '../../domain/errors.ts';
import { refusalOf, statusesOpenTo } from '../../domain/orders/transitions.ts';
import { statusDialog } from '../dialogs/orders/status.ts';
import { oneOrder } from '../dialogs/orders/target.ts';
import { keyOf } from '../keys.ts';
import type { Shell } from '../shell/shell.ts';
import type { SearchState } from '../state/search.ts';

export function looksReopenable({ session }: Shell, hit: Hit | undefined): boolean {
  return hit?.kind === 'order' && statusesOpenTo('reopen', session.account).some((status) => status === hit.status);
}

/** Asks for the reason, under the results. `seen` is false when the key was pressed before they were on the screen. */
export async function reopenHit(shell: Shell, { hits, cursor }: SearchState, seen: boolean): Promise<void> {
  const hit = hits[cursor.index];
  // Typed blind, only a text that names one record and no other may lead to a change.
  const isSure = seen || (hit?.exact && hits.filter(({ exact }) => exact).length === 1);
  if (!hit || !isSure) return shell.dropTypedAhead();
  if (hit.archive) throw archivedError(Number(hit.number), hit.archive);
  if (hit.kind !== 'order') {
    throw new PlannerError('usage', `This is a ${hit.kind}, not an order.`, {
      hint: `Press ${keyOf('open')} to list its orders, and ${keyOf('reopen')} on the one to reopen.`,
    });
  }
  const order = await shell.session.api.orders.get({ id: hit.id });
  shell.orderChanged(order);
  const refusal = refusalOf('reopen', order, shell.session.account);
  if (refusal) throw refusal;
  shell.showDialog(statusDialog(shell, 'reopen', oneOrder(shell, order)));
}
