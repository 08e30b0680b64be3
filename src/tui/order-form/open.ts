import type { Order } from '../../api/order.ts';
import type { OrderInput } from '../../domain/orders/input.ts';
import type { Shell } from '../shell/shell.ts';

/** Asks for the type, unless `preset` names one, and opens the form with the preset's values. */
export async function openNewOrder(shell: Shell, preset: OrderInput = {}): Promise<void> {
  await (await import('./start.ts')).startNewOrder(shell, preset);
}

export async function openOrderForm(shell: Shell, order: Pick<Order, 'id'>): Promise<void> {
  await (await import('./start.ts')).startEdit(shell, order.id);
}
