import { expect, test } from 'vitest';
import { linesOf, withOrders } from '../cli/support.ts';
import { openCli } from '../support/cli.ts';
import { anOrder } from '../support/company.ts';
import { openServer, relay } from '../support/network.ts';
import { openSpecService, specUser } from '../support/spec-service.ts';

async function signedIn() {
  const service = await openSpecService();
  const { planner } = openCli({ PLANNER_URL: service.url, PLANNER_TOKEN: service.token });
  const numbers = async (flags) => linesOf((await planner(`orders list --numbers ${flags}`)).stdout).map(Number);
  const writes = () => service.requests.filter(({ call }) => /^(PUT|DELETE)|^POST .*orders$/.test(call));
  return { ...service, planner, numbers, writes };
}

const pageRoute = 'POST /v1/planner/orders/page';

test('signs in, by a stored session or by variables, and out', async () => {
  const { url, requests, routes } = await openSpecService(1);
  const { planner } = openCli();
  const login = (stdin) => planner(`login --url ${url} --username ${specUser.username} --password-stdin`, { stdin });
  expect(await login('wrong')).toMatchObject({
    code: 4,
    stderr: expect.stringContaining('Invalid username / Password'),
  });
  expect((await login(specUser.password)).code).toBe(0);
  expect((await planner('whoami --json')).json).toMatchObject({
    username: specUser.username,
    role: 'admin',
    region: 1,
  });
  expect((await planner('logout')).code).toBe(0);

  const env = { PLANNER_URL: url, PLANNER_USERNAME: specUser.username, PLANNER_PASSWORD: specUser.password };
  expect((await planner('orders list --count', { env })).stdout).toBe('1\n');
  expect(requests.filter(({ call }) => !routes[call])).toEqual([]);
  routes['POST /authenticate'] = () => [402];
  expect((await planner('whoami', { env })).stderr).toContain('blocked');
});

test('lists every page, though the service makes them smaller than asked', async () => {
  const { planner, numbers, requests } = await signedIn();
  expect(await numbers('')).toEqual(Array.from({ length: 120 }, (_, index) => 5120 - index));
  expect(requests.findLast(({ call }) => call === pageRoute).body).toEqual({
    page: 3,
    pageSize: 200,
    sort: { field: 'applicationScheduledDate', dir: 'desc' },
    season: 'CURRENT',
    region: 1,
  });
  expect(await numbers('--limit 70 --sort number')).toEqual(Array.from({ length: 70 }, (_, index) => 5001 + index));
  const table = await planner('orders list', { columns: 140 });
  expect(table.stdout).toMatch(/5120 +CANCELLED +2026-04-30 08:00 +Sad Łąkowy +CA 1 +PEAR/);
  expect(table.stderr).toContain('Showing 30 of 120 orders');
});

test('a filter is applied by the service, applied here, or refused', async () => {
  const { planner, numbers, routes } = await signedIn();
  expect((await planner('orders list --status cancelled --count')).stdout).toBe('12\n');
  expect(await numbers('--from 2026-01-02 --to 2026-01-04')).toEqual([5004, 5003, 5002]);
  expect((await planner('orders list --customer muller --crop pear --room "ca 1" --count')).stdout).toBe('20\n');

  const refused = async (flags) => {
    const { code, stdout, error } = await planner(`orders list --json ${flags}`);
    return [code, stdout, ...error.errors.map(({ field }) => field)];
  };
  expect(await refused('--applicator a@example.com --period today')).toEqual([3, '', '--applicator', '--period']);
  expect(await refused('--sold-to 100101 --date-field completed')).toEqual([3, '', '--sold-to', '--date-field']);
  expect(await refused('--type HARVISTA')).toEqual([3, '', '--type']);

  const page = routes[pageRoute];
  routes[pageRoute] = (body) => page({ ...body, status: undefined });
  expect(await refused('--status cancelled')).toEqual([3, '', '--status']);
});

test('a list whose pages shift repeats no row, and fails where it may have missed one', async () => {
  const { planner, numbers, routes, orders } = await signedIn();
  const page = routes[pageRoute];
  const beforePageTwo = (change) => {
    routes[pageRoute] = (body) => {
      if (body.page === 2) change();
      return page(body);
    };
  };
  beforePageTwo(() => orders.push({ ...orders[0], id: 121, number: 5121 }));
  expect(await numbers('--sort number:desc')).toEqual(Array.from({ length: 120 }, (_, index) => 5120 - index));
  beforePageTwo(() => orders.pop());
  expect((await planner('orders list --sort number:desc')).code).toBe(6);
  routes[pageRoute] = (body) => page({ ...body, page: 1 });
  expect(await planner('orders list')).toMatchObject({ code: 6, stderr: expect.stringContaining('gave 50') });
});

test('shows an order, and makes up nothing that the service does not say', async () => {
  const { planner } = await signedIn();
  const { stdout } = await planner('orders show 5001 --explain');
  for (const shown of ['READY TO WORK', 'Obsthof Müller (100101)', 'CA 1, 900 m³', 'PO-1', 'Pouch [basis unknown]'])
    expect(stdout).toContain(shown);
  expect(stdout).not.toMatch(/null|undefined|NaN/);
  expect((await planner('orders show 5001 --json')).json).toMatchObject({
    version: null,
    doseBasis: null,
    crop: { name: 'APPLE' },
  });
  expect((await planner('orders show 5001 --as-input')).json).toMatchObject({ soldTo: '100101', room: 'CA 1' });
  expect((await planner('orders show 7')).code).toBe(5);
});

test("cancels and reopens with the specification's body, and only what its rules allow", async () => {
  const { planner, writes, routes } = await signedIn();
  expect((await planner('orders reopen 5001 --reason Why')).code).toBe(3);
  expect((await planner('orders cancel 5001 --yes --json')).json).toMatchObject({ number: 5001, status: -1 });
  expect((await planner(['orders', 'reopen', '5001', '--reason', ' '])).code).toBe(3);
  expect((await planner('orders reopen 5001 --reason Mistake')).stdout).toBe('Order 5001 was reopened.\n');
  expect(writes().map(({ body }) => body)).toEqual([
    { id: 1, status: -1 },
    { id: 1, status: 2, message: 'Mistake' },
  ]);

  routes['PUT /v1/planner/orders/status'] = () => [422, { errors: [{ field: 'status', message: 'Invoiced' }] }];
  expect(await planner('orders cancel 5001 --yes')).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('status: Invoiced'),
  });
  routes['PUT /v1/planner/orders/status'] = () => [200];
  expect(await planner('orders cancel 5001 --yes')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('is READY TO WORK'),
  });
});

test('a command that needs more says so, and neither it nor a dry run writes', async () => {
  const { planner, writes } = await signedIn();
  for (const [line, said] of [
    ['orders cancel 5001 --dry-run', 'has no dry run'],
    ['orders reopen 5010 --reason Why --dry-run', 'has no dry run'],
    ['orders validate --file -', 'has no dry run'],
    ['orders create --file -', 'to create an order'],
    ['orders edit 5001 --order-note Hello', 'lacks what planner needs'],
    ['orders history 5001', "to read an order's history"],
    ['search muller', 'lacks what planner needs'],
    ['rooms list', 'to list rooms'],
  ]) {
    const { code, stdout, error } = await planner(`${line} --json`, { stdin: JSON.stringify(anOrder) });
    expect([code, stdout, error.errorCode, error.message], line).toEqual([
      1,
      '',
      'unsupported',
      expect.stringContaining(said),
    ]);
  }
  expect(writes()).toEqual([]);
});

test("our own service behind a gateway that passes only the specification's routes works too", async () => {
  const { url, tokenOf } = await (await withOrders(2)).serve();
  const gateway = await openServer((asked, response) =>
    /^\/(stream|dry-run)\/|history$/.test(asked.url)
      ? response.writeHead(404).end()
      : relay(url + asked.url, asked, response),
  );
  const { planner } = openCli({ PLANNER_URL: gateway.url, PLANNER_TOKEN: await tokenOf('admin') });
  for (const line of ['orders cancel 100001 --dry-run', 'orders history 100001'])
    expect((await planner(`${line} --json`)).error.errorCode).toBe('unsupported');
  expect((await planner('orders list --status created --sort number --numbers')).stdout).toBe('100001\n100002\n');
});
