import { PlannerError } from '../domain/errors.ts';
import { largestInteger } from '../domain/field-kinds.ts';
import type { Api } from './client.ts';
import type { Order } from './order.ts';

/** People know an order by its number; the spec's routes take its id. */
export async function orderIdOf(api: Api, number: number): Promise<number> {
  const [id] = number > largestInteger ? [] : await api.orders.idByNumber({ ids: [number] });
  if (id !== undefined) return id;
  throw new PlannerError('not_found', `Order ${number} was not found.`, {
    hint: 'Find it with "planner search", by its customer, PO or room.',
  });
}

export async function orderByNumber(api: Api, number: number): Promise<Order> {
  return api.orders.get({ id: await orderIdOf(api, number) });
}
