import type { Order } from '../../api/order.ts';
import type { OrderInput } from '../../domain/orders/input.ts';
import { mayCreateOrder } from '../keys/order-form.ts';
import type { Shell } from '../shell/shell.ts';
import { Drafts } from './drafts.ts';

/** Asks for the type, unless `preset` names one, and opens the form with the preset's values. */
export async function openNewOrder(shell: Shell, preset: OrderInput = {}): Promise<void> {
  await (await import('./start.ts')).startNewOrder(shell, preset);
}

export async function openOrderForm(shell: Shell, order: Pick<Order, 'id'>): Promise<void> {
  await (await import('./start.ts')).startEdit(shell, order.id);
}

/** Offers the forms that a closed terminal left unsaved, if there are any. */
export async function offerDrafts(shell: Shell): Promise<void> {
  const { session } = shell;
  const drafts = mayCreateOrder({ session }) ? [] : new Drafts(session).all();
  if (drafts.length > 0) (await import('./start.ts')).chooseDraft(shell, drafts);
}
