import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { tsImport } from 'tsx/esm/api';
import { filtersFor, monthOf, otherSorts, pairs, sampleOrder, searchesFor, singles, sorts } from './finding-cases.js';
import { bin, measured } from './processes.js';
import { medians } from './timing.js';

const { createDemo, openOrders } = await tsImport('./many-orders.js', import.meta.url);

const target = 2;
const users = ['admin', 'planner', 'manager'];
const page = (request, user) => (company) => company[user ?? 'admin'].orders.page({ total: 'capped', ...request });

/** A demo's clients, the values to ask it for, and the command line in a home that points at it. */
async function openCompany(location, home) {
  const company = await openOrders(location);
  const order = await sampleOrder(company.admin);
  const filters = await filtersFor(company.admin, order);
  const isUrl = /^postgres/.test(location);
  const store = (name, demo) =>
    writeFileSync(join(home, name), JSON.stringify({ formatVersion: 1, current: 'demo', profiles: { demo } }), {
      mode: 0o600,
    });
  mkdirSync(home);
  store('config.json', isUrl ? { kind: 'postgres' } : { kind: 'sqlite', file: resolve(location) });
  store('credentials.json', isUrl ? { url: location } : {});
  const planner = (...args) => measured([bin, ...args], { env: { PLANNER_HOME: home } });
  const list = (request, user) =>
    measured([bin, 'api', '/v1/planner/orders/page', '--input', '-', '--as', company.usernames[user]], {
      env: { PLANNER_HOME: home },
      input: JSON.stringify({ total: 'capped', ...request }),
    });
  return { ...company, order, singles: [{}, ...singles(filters)], pairs: pairs(filters), command: planner, list };
}

/** The cursor of a page nine tenths down the list. */
async function farDown({ admin }, request) {
  const { totalElements } = await admin.orders.page({ ...request, pageSize: 1 });
  return (await admin.orders.page({ ...request, page: Math.floor(totalElements * 0.03), total: 'none' })).next;
}

async function namedCases(companies, compare) {
  const lists = {
    'no filter': {},
    'by number': { sort: { field: 'number', dir: 'desc' } },
    'four statuses': { status: 'completed' },
    'status and type': { status: 'unassigned', orderTypes: 'XEDATHANE' },
    'completed last month': { period: 'last-month', dateField: 'completed' },
    'free of charge': { additionalInformations: 'isFoc' },
    'checklist not sent': { emailSent: false },
    'a common part of a name': { customer: 'muller' },
    'a common room name': { room: 'CA 1' },
  };
  const results = [];
  for (const [name, request] of Object.entries(lists)) results.push(await compare(`List: ${name}`, page(request)));
  for (const name of ['no filter', 'by number', 'four statuses']) {
    const cursors = new Map();
    for (const company of companies) cursors.set(company, await farDown(company, lists[name]));
    const scroll = (company) => page({ ...lists[name], after: cursors.get(company), total: 'none' })(company);
    results.push(await compare(`Far down: ${name}`, scroll));
  }
  for (const name of Object.keys(searchesFor(companies[0].order))) {
    const search = ({ admin, order }) => admin.search.find({ text: searchesFor(order)[name] });
    results.push(await compare(`Search: ${name}`, search));
  }
  // As `planning show` and the terminal UI ask.
  const month =
    (whose) =>
    ({ admin: { planning }, order }) => {
      const asked = { ...monthOf(order), ...whose(order) };
      return planning
        .items(asked)
        .catch((error) => (error.errorCode === 'tooManyOrders' ? planning.days(asked) : Promise.reject(error)));
    };
  const reopen = ({ admin, order }) =>
    admin.orders.setStatus({ id: order.id, status: 2, message: 'Bench' }, { dryRun: true });
  return [
    ...results,
    await compare('Show', ({ admin, order }) => admin.orders.get({ id: order.id })),
    await compare('Reopen, rolled back', reopen),
    await compare(
      "An applicator's month",
      month(({ applicator }) => ({ applicatorsIds: applicator.id })),
    ),
    await compare(
      "A provider's month, as tasks a day at a million",
      month(() => ({ providersIds: 1 })),
    ),
  ];
}

/** Each single filter is asked in every sort by every user. The pairs take these in turn. */
async function sweep(kind, companies, compare) {
  const variants = users.flatMap((user) => sorts.map((sort) => ({ user, sort })));
  const results = [];
  for (const [at, filter] of companies[1][kind].entries()) {
    for (const { user, sort } of kind === 'singles' ? variants : [variants[at % variants.length]]) {
      const asker = 'emailSent' in filter ? 'admin' : user;
      const call = (company) => page({ ...company[kind][at], sort }, asker)(company);
      const name = `${JSON.stringify(filter)} by ${sort.field} ${sort.dir}, as ${asker}`;
      // A customer or provider out of the user's reach is refused, which is no list.
      const isRefused = await Promise.all(companies.map(call)).then(
        () => false,
        (error) => (error.code === 'invalid' && asker !== 'admin') || Promise.reject(error),
      );
      const asCommand = (company) => company.list({ ...company[kind][at], sort }, asker);
      if (!isRefused) results.push({ ...(await compare(name, call, 3)), asCommand });
    }
  }
  const ratio = ({ time, baseline }) => time / baseline;
  // A command adds the same start to both sizes, so only those furthest past the target can miss as one.
  const excess = ({ time, baseline }) => time - target * baseline;
  const commands = [];
  for (const { measure, asCommand } of results.toSorted((a, b) => excess(b) - excess(a)).slice(0, 10))
    commands.push(await compare(`The worst as a whole command: ${measure}`, asCommand, 5));
  results.sort((a, b) => ratio(a) - ratio(b));
  const misses = results.filter((each) => ratio(each) > target).length;
  const what = kind === 'singles' ? 'one filter' : 'two filters';
  return [
    {
      ...results[results.length >> 1],
      measure: `Median of ${results.length} lists under ${what}, of which ${misses} miss`,
    },
    { ...results.at(-1), measure: `The worst: ${results.at(-1).measure}` },
    commands.sort((a, b) => ratio(a) - ratio(b)).at(-1),
  ];
}

async function wholeCommands(compare) {
  const list = (...flags) => ['orders', 'list', '--limit', '30', ...flags];
  const commands = [
    () => list(),
    () => list('--status', 'completed', '--period', 'last-month', '--date-field', 'completed'),
    () => list('--room', 'CA 1'),
    () => list('--room', 'CA 1', '--customer', 'muller'),
    (order) => ['search', String(order.number)],
    (order) => ['search', order.soldTo.name],
    (order) => ['orders', 'show', String(order.number)],
    (order) => ['orders', 'reopen', String(order.number), '--reason', 'Bench', '--dry-run'],
    (order) => ['planning', 'show', '--date', monthOf(order).from, '--applicator', order.applicator.username],
  ];
  const anyOrder = { number: 'NUMBER', soldTo: { name: 'NAME' }, applicator: { username: 'EMAIL' } };
  const results = [];
  for (const argsFor of commands) {
    const name = argsFor({ ...anyOrder, applicationScheduledDate: new Date().toISOString() }).join(' ');
    results.push(await compare(`Whole command: \`${name}\``, ({ command, order }) => command(...argsFor(order)), 5));
  }
  return results;
}

/**
 * 1,000,000 orders against 10,000, in-process unless a row says otherwise. PLANNER_BENCH_DATABASES names two SQLite
 * files or PostgreSQL databases, the small one first, with a space between. An empty one is filled with a demo.
 */
export async function run(folder) {
  const files = ['few', 'many'].map((name) => join(folder, `${name}-orders.sqlite`));
  const companies = [];
  try {
    for (const [at, location] of (process.env.PLANNER_BENCH_DATABASES?.split(' ') ?? files).entries()) {
      await createDemo(location, [10_000, 1_000_000][at]);
      companies.push(await openCompany(location, join(folder, `finding-${at}`)));
    }
    const compare = async (measure, call, rounds = 15) => {
      const tasks = companies.map((company) => () => call(company));
      const [baseline, time] = await medians(tasks, rounds, { warmUps: 1 });
      return { measure, time, baseline, target };
    };
    const others = [];
    for (const sort of otherSorts)
      others.push(await compare(`The slowest other sort: ${sort.field}`, page({ sort }), 3));
    return [
      ...(await namedCases(companies, compare)),
      ...(await sweep('singles', companies, compare)),
      ...(await sweep('pairs', companies, compare)),
      { ...others.sort((a, b) => b.time - a.time)[0], target: undefined },
      ...(await wholeCommands(compare)),
    ];
  } finally {
    await Promise.all(companies.map((company) => company.close()));
  }
}
