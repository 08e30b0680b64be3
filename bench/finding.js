import { join } from 'node:path';
import { tsImport } from 'tsx/esm/api';
import { medians } from './timing.js';

const { createOrders, openOrders } = await tsImport('./many-orders.js', import.meta.url);

const list = (filter) => (api) => api.orders.page({ ...filter, total: 'capped' });
const search = (text) => (api) => api.search.find({ text });

/** Each is a name, a call and, unless it is the super admin, who makes it. */
export async function questionsFor({ admin }) {
  const sample = await admin.orders.page({ status: 'completed', sort: { field: 'number' }, pageSize: 100 });
  const order = sample.content.find(({ customerPO, room }) => customerPO && room);
  const day = order.applicationScheduledDate.slice(0, 10);
  const filters = {
    'no filter': {},
    'every region and season': { region: 'all', season: 'all' },
    'sorted by number': { sort: { field: 'number', dir: 'desc' } },
    'one status': { status: 'cancelled' },
    'four statuses': { status: 'completed' },
    'status and type': { status: 'unassigned', orderTypes: 'XEDATHANE' },
    'provider and status': { providersIds: order.provider.id, status: 'scheduled' },
    'applicator, by number': { applicator: order.applicator.username, sort: { field: 'number', dir: 'desc' } },
    'one day': { applicationScheduledFrom: day, applicationScheduledTo: day },
    'this week': { period: 'this-week' },
    'completed last month': { period: 'last-month', dateField: 'completed' },
    'sold-to': { soldToId: order.soldTo.id },
    'part of a name': { customer: 'muller' },
    'room name': { room: order.room.name },
    'free of charge': { additionalInformations: 'isFoc' },
    'checklist not sent': { emailSent: false },
  };
  const texts = {
    'an order number': String(order.number),
    'a common name': 'muller',
    'a whole name': order.soldTo.name,
    'two characters': '山田',
    'a phone': order.shipTo.phone,
    'a PO': order.customerPO,
    'a customer and a room': `${order.shipTo.phone.slice(-6)} ${order.room.name}`,
    'a typo': 'mulelr',
  };
  return [
    ...Object.entries(filters).map(([name, filter]) => [`List: ${name}`, list(filter)]),
    ["List: a planner's own", list({}), 'planner'],
    ...Object.entries(texts).map(([name, text]) => [`Search: ${name}`, search(text)]),
    ['Search: a common name, as a planner', search('muller'), 'planner'],
  ];
}

/** On SQLite, or in the two empty PostgreSQL databases that PLANNER_BENCH_DATABASES names, with a space between. */
export async function run(folder) {
  const files = ['few', 'many'].map((name) => join(folder, `${name}-orders.sqlite`));
  const [small, large] = process.env.PLANNER_BENCH_DATABASES?.split(' ') ?? files;
  await createOrders(small, 10_000);
  await createOrders(large, 1_000_000);
  const companies = [await openOrders(small), await openOrders(large)];
  try {
    const results = [];
    for (const [name, call, user = 'admin'] of await questionsFor(companies[0])) {
      const tasks = companies.map((company) => () => call(company[user]));
      const [baseline, time] = await medians(tasks, 9);
      results.push({ measure: `${name}: 1,000,000 orders against 10,000`, time, baseline, target: 2 });
    }
    return results;
  } finally {
    await Promise.all(companies.map((company) => company.close()));
  }
}
