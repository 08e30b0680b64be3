import { expect, onTestFinished, test, vi } from 'vitest';
import { at, editing, openEnvironment } from './support.ts';

const loginPage = { headers: { 'content-type': 'text/html' }, body: '<!doctype html><title>Sign in</title>' };
const never = () => new Promise(() => undefined);
const cutting =
  (cut) =>
  async ({ pass }) => {
    const answer = await pass();
    return { ...answer, body: cut(answer.body) };
  };

/** Exit 1, with exactly these checks red, each for the reason given. */
function expectRed({ code, failed, json, error }, reasons) {
  const matchers = Object.entries(reasons).map(([name, reason]) => [name, expect.stringMatching(reason)]);
  expect(failed).toEqual(Object.fromEntries(matchers));
  expect([code, json.ok, error.errors.map(({ field }) => field)]).toEqual([1, false, Object.keys(reasons)]);
}

test.each([
  [
    'a 500',
    at('/customers/page', () => ({ status: 500, body: 'Oops' })),
    { 'customers.list': /^POST \/v1\/planner\/customers\/page: .* HTTP 500/ },
  ],
  ['a 200 with an HTML login page', at('/rooms/page', () => loginPage), { 'customers.rooms': /with a web page/ }],
  [
    'a missing field',
    at(
      '/orders/3',
      editing((order) => delete order.soldTo.name),
    ),
    { 'orders.show': /breaks the contract: soldTo\.name is missing\.$/ },
  ],
  [
    'an empty page with a non-zero total',
    at(
      '/orders/page',
      editing((page) => page.content.splice(0)),
    ),
    { 'orders.list': /Page 1 holds 0 rows, where its total of 3 makes 3/ },
  ],
  [
    'a wrong dose',
    at('/materials/calculate', (exchange) =>
      exchange.body.includes('XEDATHANE')
        ? editing(({ materials }) => Object.assign(materials[0], { quantityNeeded: 15.6 }))(exchange)
        : undefined,
    ),
    // 0.0375 × 412.5 is 15.47, which is rounded to one decimal.
    { 'doses.xedathane': /service gives .*15\.6 needed.*basis sample\. Its catalogue gives .*15\.5 needed/ },
  ],
  [
    'a truncated workbook',
    at(
      '/exports/orders',
      cutting((body) => body.subarray(0, -200)),
    ),
    { 'exports.orders': /The workbook of [\d,]+ bytes cannot be read/ },
  ],
])('%s turns its own check red, and no other', async (_, through, reasons) => {
  expectRed(await (await openEnvironment()).smoke('', { through }), reasons);
});

test('one fault behind several checks has its mend said once', async () => {
  const body = (requestId) => JSON.stringify({ message: 'Full.', hint: 'Free some space.', requestId });
  const through = ({ path }) => (/(rooms|customers)\/page/.test(path) ? { status: 500, body: body(path) } : undefined);
  const { error } = await (await openEnvironment()).smoke('--only customers', { through });
  expect(error.hint.match(/Free some space|as request/g)).toEqual(['Free some space', 'as request', 'as request']);
});

test('no authentication turns its own check red, and no other', async () => {
  const { smoke, token } = await openEnvironment();
  const run = await smoke('', { through: ({ pass }) => pass({ authorization: `Bearer ${token}` }) });
  expectRed(run, { 'auth.no-token': /answered without a token/ });

  const anyToken = ({ pass, headers }) => pass(headers.authorization ? { authorization: `Bearer ${token}` } : {});
  expectRed(await smoke('--only auth', { through: anyToken }), { 'auth.no-token': /answered with a made-up token/ });
});

test('a slow answer turns its own check red, and those that need it are still made', async () => {
  const { smoke } = await openEnvironment();
  const now = performance.now.bind(performance);
  let delay = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now() + delay);
  onTestFinished(() => clock.mockRestore());
  const slowly = () => {
    delay += 100_000;
  };
  const run = await smoke('--max-latency 99000', { through: at('/my/allowedRoles', slowly) });
  expectRed(run, { 'auth.account': /allowedRoles: It took 1\d{5} ms, and --max-latency allows 99000/ });

  const needed = await smoke('--max-latency 99000 --only search', { through: at('/orders/page', slowly) });
  expect([Object.keys(needed.failed), needed.skipped]).toEqual([['orders.list'], {}]);
});

/** Ends the time of the latest request at once. --max-latency makes it the only one under way. */
function openTimeLimit() {
  const timers = vi.spyOn(globalThis, 'setTimeout');
  onTestFinished(() => timers.mockRestore());
  const hang = () => {
    timers.mock.calls.findLast(([, ms]) => ms === 777_000)[0]();
    return never();
  };
  return { flags: '--timeout 777 --max-latency 999000', hang };
}

test('a hang turns its own check red, and no other', async () => {
  const { smoke } = await openEnvironment();
  const { flags, hang } = openTimeLimit();
  const run = await smoke(flags, { through: at('/orders/scheduler', hang) });
  expectRed(run, { 'planning.board': /scheduler: No whole answer within 777 s/ });
  expect(run.skipped).toEqual({});
});

test('a service that stops answering is not waited for check by check', async () => {
  const { smoke, asked } = await openEnvironment();
  const { flags, hang } = openTimeLimit();
  const through = () => (asked.some(({ path }) => path === '/customers/page') ? hang() : undefined);
  const run = await smoke(`${flags} --only customers,admin`, { through });
  expectRed(run, { 'customers.list': /No whole answer/ });
  expect(run.check('admin.users')).toMatchObject({ status: 'skipped', blockedBy: 'customers.list' });
});

test('an answer that begins and never ends is given up', async () => {
  const { smoke } = await openEnvironment();
  const through = ({ response }) => {
    response.write('{');
    return never();
  };
  expectRed(await smoke('--timeout 0.05', { through }), { 'service.reach': /No whole answer within 0.05 s/ });
});

test('other faults are named too', async () => {
  const { smoke, asked } = await openEnvironment();
  const expectOnly = async (area, through, reasons) => expectRed(await smoke(`--only ${area}`, { through }), reasons);
  const flipped = (body, at) => body.with(at, body[at] ^ 0xff);
  const pdf = (cut) => at('/export/pdf', cutting(cut));

  await expectOnly('service', () => loginPage, { 'service.reach': /with a web page/ });
  await expectOnly(
    'service',
    at(
      '/resources/info.json',
      editing((info) => delete info.plannerApi),
    ),
    { 'service.reach': /not as "planner serve" does/ },
  );
  await expectOnly(
    'service',
    at('/ready', () => ({ status: 503 })),
    { 'service.ready': /HTTP 503/ },
  );
  expect(asked.filter(({ path }) => path === '/ready')).toHaveLength(1);

  // Neither is a reason to skip: the role may read it, and this version has the route.
  for (const status of [403, 404])
    await expectOnly(
      'imports',
      at('/import/page', () => ({ status })),
      { 'imports.list': /import\/page/ },
    );

  const firstPageAgain = at('/orders/page', (exchange) =>
    exchange.body.includes('"page":2')
      ? editing((page) => Object.assign(page.content[0], { number: 100001 }))(exchange)
      : undefined,
  );
  await expectOnly('orders', firstPageAgain, { 'orders.paging': /Page 2 gives 100001, not 100003/ });
  await expectOnly(
    'search',
    at(
      '/search',
      editing(({ hits }) => hits.splice(0)),
    ),
    { 'search.number': /does not find it/, 'search.name': /finds nothing/ },
  );
  const firstPart = (body) => body.indexOf('xl/worksheets/sheet1.xml') + 100;
  await expectOnly(
    'exports',
    at(
      '/customers/export',
      cutting((body) => flipped(body, firstPart(body))),
    ),
    { 'exports.customers': /sheet1\.xml/ },
  );
  await expectOnly(
    'documents',
    pdf((body) => body.subarray(0, -20)),
    { 'documents.pdf': /it is cut short/ },
  );
  await expectOnly(
    'documents',
    pdf((body) => flipped(body, body.indexOf('stream\n') + 50)),
    { 'documents.pdf': /cannot be unpacked/ },
  );
  const aPackMore = editing(({ materials }) => materials[0].ceiledQuantity++);
  await expectOnly('doses', at('/materials/recommendedMaterials', aPackMore), {
    'doses.smartfresh': /The service gives/,
  });
});
