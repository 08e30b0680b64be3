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

/** The ids of at most 1,000 different numbers, in their order. */
export async function orderIdsOf(api: Api, numbers: number[]): Promise<number[]> {
  const ascending = numbers.filter((number) => number <= largestInteger).sort((a, b) => a - b);
  const ids = await api.orders.idByNumber({ ids: ascending });
  if (ids.length === numbers.length) return numbers.map((number) => ids[ascending.indexOf(number)] as number);
  // The answer does not say which number is unknown.
  const found: number[] = [];
  for (const number of numbers) found.push(await orderIdOf(api, number));
  return found;
}

export async function orderByNumber(api: Api, number: number): Promise<Order> {
  return api.orders.get({ id: await orderIdOf(api, number) });
}
