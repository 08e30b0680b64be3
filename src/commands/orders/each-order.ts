import { orderIdOf } from '../../api/lookups.ts';
import type { SavedOrder } from '../../api/order.ts';
import { PlannerError } from '../../domain/errors.ts';
import { Problem } from '../../domain/fields.ts';
import { orderChangeText, orders } from '../../resources/orders.ts';
import { tryEach } from '../kit/batch.ts';
import type { Context } from '../kit/command.ts';
import { readText } from '../kit/read-input.ts';
import { words } from '../kit/words.ts';
import { orderNumber } from './number.ts';

export const orderNumbers = words({ label: 'Order numbers', help: '- reads standard input', placeholder: 'NUMBER' });

interface Selection {
  numbers: number[];
  /** One number was typed, so the answer is that order and not a list of outcomes. */
  single: number | undefined;
}

/** Every number is read before any order is touched. */
export async function selectOrders(typed: string[], { io }: Context): Promise<Selection> {
  const piped = typed.includes('-');
  const text = [...typed.filter((each) => each !== '-'), piped ? await readText('-', io) : ''].join(' ');
  const read = text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((each) => orderNumber.read(each));
  const problem = read.find((each) => each instanceof Problem);
  if (problem) {
    throw new PlannerError('usage', problem.message, { hint: '"planner orders list --numbers" prints bare numbers.' });
  }
  if (read.length === 0 && !piped)
    throw new PlannerError('usage', 'Give an order number, or - to read them from standard input.');
  const numbers = [...new Set(read as number[])];
  return { numbers, single: !piped && read.length === 1 ? numbers[0] : undefined };
}

/** Takes one action on each order. `done` is the action's past participle. */
export async function eachOrder(
  { numbers, single }: Selection,
  done: string,
  { api, print }: Context,
  action: (id: number) => Promise<SavedOrder>,
  { showsChanges = false } = {},
): Promise<void> {
  const work = async (number: number): Promise<SavedOrder> => {
    const order = await action(await orderIdOf(api, number));
    for (const warning of order.warnings) print.warn(single === undefined ? `${number}: ${warning}` : warning);
    return order;
  };
  if (single === undefined) {
    const changesOf = showsChanges ? ({ changes }: SavedOrder): SavedOrder['changes'] => changes : undefined;
    return tryEach(numbers, { noun: orders.noun, done, print, changesOf }, work);
  }
  print.checkFields(orders);
  const order = await work(single);
  if (showsChanges) for (const change of order.changes) print.note(orderChangeText(change));
  await print.saved(
    orders,
    order,
    `Order ${single}`,
    showsChanges && order.changes.length === 0 ? 'left as it is' : done,
  );
}

export function oneOrder(
  number: number,
  done: string,
  context: Context,
  action: (id: number) => Promise<SavedOrder>,
): Promise<void> {
  return eachOrder({ numbers: [number], single: number }, done, context, action);
}
