import { archivedError } from '../domain/archives/archive.ts';
import { PlannerError } from '../domain/errors.ts';
import { largestInteger } from '../domain/field-kinds.ts';
import type { Api } from './client.ts';
import type { Order } from './order.ts';

/** People know an order by its number; the spec's routes take its id. */
export async function orderIdOf(api: Api, number: number): Promise<number> {
  const [id] = number > largestInteger ? [] : await api.orders.idByNumber({ ids: [number] });
  if (id !== undefined) return id;
  // Another service may lack this route, and the order is missing whatever it answers.
  const archived = await api.archives.locate({ number }).catch(() => undefined);
  if (archived) throw archivedError(number, archived.archive.name);
  throw new PlannerError('not_found', `Order ${number} was not found.`, {
    hint: 'Find it with "planner search", by its customer, PO or room.',
  });
}

export async function orderByNumber(api: Api, number: number): Promise<Order> {
  return api.orders.get({ id: await orderIdOf(api, number) });
}
