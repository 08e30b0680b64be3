import type { Order } from '../../api/order.ts';
import type { Page } from '../../api/paging.ts';
import { counted } from '../../domain/text.ts';
import { type Check, insist, type Run, requireSame, Skip } from '../check.ts';
import { signedIn } from './auth.ts';

const everywhere = { region: 'all', season: 'all' } as const;

function newestPage({ api }: Run): Promise<Page<Order>> {
  return api.orders.page({ ...everywhere, pageSize: 10, sort: { field: 'number', dir: 'desc' } });
}

/** The newest orders within reach, which the checks that need an order use. */
export async function ordersOf({ once }: Run): Promise<[Order, ...Order[]]> {
  const [first, ...rest] = (await once(newestPage)).content;
  if (!first) throw new Skip('There is no order within reach.');
  return [first, ...rest];
}

export const orderList = signedIn(
  'orders.list',
  async ({ once }) => `${counted((await once(newestPage)).totalElements ?? 0, 'order')}.`,
);

const numbersOf = (orders: Order[]): number[] => orders.map(({ number }) => number);

/** It pages through known orders, so that those who work meanwhile cannot shift a page. */
const paging: Check = {
  name: 'orders.paging',
  needs: [orderList],
  async make(run) {
    const known = (await ordersOf(run)).slice(0, 4);
    if (known.length < 2) throw new Skip('There is only one order within reach.');
    const due = numbersOf(known).sort((a, b) => a - b);
    const pageSize = Math.ceil(due.length / 2);
    const asked = { ...everywhere, ids: known.map(({ id }) => id), sort: { field: 'number', dir: 'asc' } } as const;
    const { page } = run.api.orders;

    const first = await page({ ...asked, pageSize });
    requireSame('Page 1', numbersOf(first.content), due.slice(0, pageSize));
    requireSame('Page 2', numbersOf((await page({ ...asked, pageSize, page: 2 })).content), due.slice(pageSize));
    insist(first.next, 'Page 1 has no cursor to page 2.');
    const followed = await page({ ...asked, pageSize, after: first.next, total: 'none' });
    requireSame("Page 1's cursor", numbersOf(followed.content), due.slice(pageSize));
    const streamed: Order[] = [];
    for await (const batch of page.all(asked)) streamed.push(...batch);
    requireSame('The whole list', numbersOf(streamed), due);
    return 'Pages, the cursor and the whole list agree.';
  },
};

function ofAnOrder(name: Check['name'], make: (order: Order, run: Run) => Promise<string>): Check {
  return { name, needs: [orderList], make: async (run) => make((await ordersOf(run))[0], run) };
}

const show = ofAnOrder('orders.show', async ({ id, number }, { api }) => {
  requireSame(`Looking up order ${number}`, await api.orders.idByNumber({ ids: [number] }), [id]);
  requireSame(`Reading order ${number}`, numbersOf([await api.orders.get({ id })]), [number]);
  await api.orders.status({ id });
  await api.orders.history({ id });
  await api.orderActions.offered({ id });
  await api.orderFiles.list({ id });
  return `Order ${number}, with its history, actions and files.`;
});

const form = ofAnOrder('orders.form', async ({ id, number }, { api }) => {
  const { sections } = await api.orderForm.fill({ id });
  insist(sections.length > 0, `The form of order ${number} is empty.`);
  return `The form of order ${number} opens.`;
});

const choices = signedIn('orders.choices', async ({ api: { lists } }) => {
  const fixed = ['regions', 'statuses', 'orderTypes', 'formulations', 'seasons', 'languages'] as const;
  for (const name of fixed) insist((await lists[name]()).length > 0, `The list of ${name} is empty.`);
  await lists.specialProcesses();
  await lists.additionalInformations();
  await lists.version();
  return 'Statuses, types, seasons and the other lists.';
});

const searchByNumber = ofAnOrder('search.number', async ({ id, number }, { api }) => {
  const { hits } = await api.search.find({ text: String(number) });
  insist(
    hits.some((hit) => hit.kind === 'order' && hit.id === id),
    `Order ${number} is listed, but a search for its number does not find it.`,
  );
  return `Order ${number} is found.`;
});

const searchByName = ofAnOrder('search.name', async ({ soldTo: { name } }, { api }) => {
  const { hits } = await api.search.find({ text: name, limit: 5 });
  insist(hits.length > 0, "A search for the name of a listed order's sold-to finds nothing.");
  return "A customer's name is found.";
});

export const orderChecks = [orderList, paging, show, form, choices, searchByNumber, searchByName];
