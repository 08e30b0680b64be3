import { once } from 'node:events';
import { request } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { allEndpoints } from '../../src/api/contract.ts';
import { listen } from '../../src/service/http/server.ts';
import { createService } from '../../src/service/service.ts';
import { americanOrder, anOrder, bytesOf, everyRow, openCompany, refusal } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';

const clock = () => new Date('2026-09-01T10:00:00Z');
const eva = { username: 'eva@example.com', firstname: 'Eva', lastname: 'E', role: 'admin', newPassword: 'Apple-2026' };

/** A served company, and `send`, which makes a bare request as its super admin. */
async function served() {
  const company = await openCompany();
  const server = await company.serve();
  const token = await server.tokenOf('admin');
  const send = (method, path, body?, headers = { authorization: `Bearer ${token}` }) =>
    fetch(server.url + path, { method, headers, body: body?.constructor === Object ? JSON.stringify(body) : body });
  return { ...company, ...server, token, send };
}

onBothDatabases((dialect) => {
  test('HTTP and an embedded workspace give the same answers, in the shapes of the contract', async () => {
    const embedded = (await openCompany({ dialect, clock })).api;
    const remote = await (await (await openCompany({ dialect, clock })).serve()).as('admin');
    const endpoints = await allEndpoints();
    for (const [name, input] of [
      ['orders.create', { ...anOrder, orderNote: '山田\n"Gate" 2', ddtDate: '2026-09-13' }],
      ['orders.create', { ...americanOrder, isFoc: true }],
      ['orders.release', { id: 1 }],
      ['orders.setStatus', { id: 1, status: -1 }],
      ['orders.get', { id: 1 }],
      ['orders.history', { id: 1 }],
      ['orders.idByNumber', { ids: [100002] }],
      ['orders.page', { region: 'all', pageSize: 1 }],
      ['customers.page', { total: 'capped' }],
      ['customers.find', { reference: 'Sad Łąkowy' }],
      ['customers.get', { id: 5 }],
      ['rooms.page', {}],
      ['providers.page', {}],
      ['search.find', { text: 'o' }],
      ['users.create', eva],
      ['settings.set', { key: 'buildEnv', value: 'test' }],
      ['settings.list', {}],
      ['auth.myAccount', {}],
      ['info.get', {}],
    ]) {
      const { feature, name: method, route } = endpoints.find((each) => `${each.feature}.${each.name}` === name);
      const answer = await embedded[feature][method](input);
      expect.soft(await remote[feature][method](input), name).toEqual(answer);
      expect.soft(route.output.parse(answer), name).toEqual(answer);
    }

    const wholes = async (api) => [
      await everyRow(api.orders.page.all({ region: 'all' })),
      await bytesOf(await api.exports.orders({ format: 'csv' })),
    ];
    expect(await wholes(remote)).toEqual(await wholes(embedded));

    for (const call of [
      (api) => api.orders.get({ id: 99 }),
      (api) => api.orders.create({ ...anOrder, room: 'CA 9' }),
      (api) => api.orders.release({ id: 1 }),
      (api) => api.orders.release({ id: 2, version: 7 }),
      (api) => everyRow(api.orders.page.all({ crop: 'KIWI' })),
      (api) => api.exports.orders({ format: 'csv', status: 'applied' }),
    ]) {
      expect
        .soft((await refusal(call(remote))).toJSON(), String(call))
        .toEqual((await refusal(call(embedded))).toJSON());
    }
  });
});

test('without a token, every route but sign-in, reset, health and info is refused, also under /dry-run and /stream', async () => {
  const { send } = await served();
  const open = [];
  for (const { route } of await allEndpoints()) {
    for (const prefix of ['', route.effect === 'write' && '/dry-run', route.paged && '/stream']) {
      if (typeof prefix !== 'string') continue;
      const { status } = await send(route.method, prefix + route.path.replace(/\{\w+\}/g, '1'), undefined, {});
      if (status !== 401) open.push(prefix + route.path);
    }
  }
  expect(open.sort()).toEqual([
    '/authenticate',
    '/dry-run/my/resetPassword',
    '/health',
    '/my/requestNewPassword',
    '/my/resetPassword',
    '/openapi.json',
    '/password-expired',
    '/ready',
    '/resources/info.json',
  ]);
});

test('a token comes from /authenticate, and goes in either header but not in the URL of a read', async () => {
  const { api, send } = await served();
  await api.users.create(eva);
  const answer = await send('POST', '/authenticate', { username: eva.username, password: eva.newPassword }, {});
  const { token } = await answer.json();
  expect(answer.headers.get('x-token-access')).toBe(token);
  const account = '/v1/planner/my/getMyAccount';
  expect((await send('GET', `${account}/`, undefined, { 'x-token-access': token })).status).toBe(200);
  expect((await send('GET', `${account}?token=${token}`, undefined, {})).status).toBe(401);
});

test('a dry run has a path of its own', async () => {
  const { api, send, as } = await served();
  expect(await (await send('POST', '/dry-run/v1/planner/orders', anOrder)).json()).toMatchObject({ number: 100001 });
  expect(await (await as('admin', { dryRun: true })).orders.create(anOrder)).toMatchObject({ number: 100001 });
  expect(await api.orders.page()).toMatchObject({ totalElements: 0 });
});

test('each kind of refusal has its status, and a 422 always lists errors', async () => {
  const { api, send, tokenOf, failures } = await served();
  await api.orders.create(anOrder);
  const reporter = { authorization: `Bearer ${await tokenOf('reporter')}` };
  for (const [status, code, ...sent] of [
    [403, 'forbidden', 'POST', '/v1/planner/orders', anOrder, reporter],
    [404, 'not_found', 'GET', '/v1/planner/orders/2'],
    [404, 'not_found', 'GET', '/v1/planner/nothing'],
    [404, 'not_found', 'POST', '/dry-run/authenticate'],
    [422, 'invalid', 'GET', '/v1/planner/orders/99999999999'],
    [422, 'conflict', 'PUT', '/v1/planner/orders/release', { id: 1, version: 7 }],
    [422, 'invalid', 'POST', '/v1/planner/orders', '{"type": '],
    [422, 'invalid', 'POST', '/v1/planner/orders', '[]'],
    [422, 'invalid', 'POST', '/v1/planner/search', Buffer.from('{"text":"M\xfcller"}', 'latin1')],
    [422, 'invalid', 'POST', '/v1/planner/orders', `{"room":${'['.repeat(9000)}${']'.repeat(9000)}}`],
    [413, 'invalid', 'POST', '/v1/planner/search', { text: 'x'.repeat(2 ** 20) }],
  ]) {
    const answer = await send(...sent);
    const body = await answer.json();
    expect([answer.status, body.code, body.errors.length > 0], sent[1]).toEqual([status, code, status === 422]);
  }
  expect(failures).toEqual([]);
});

test('a client that sends too much is told the limit, and can go on', async () => {
  const api = await (await served()).as('admin');
  const orderNote = 'x'.repeat(8 * 2 ** 20);
  expect((await refusal(api.orders.create({ ...anOrder, orderNote }))).message).toContain('at most 1 MB');
  expect(await api.orders.create(anOrder)).toMatchObject({ number: 100001 });
});

test('an unexpected failure is logged, and its details stay on the server', async () => {
  const { as, database, failures } = await served();
  await database.write((tx) => tx.updateTable('countries').set({ flags: 'secret' }).execute());
  const error = await refusal((await as('admin')).orders.create(anOrder));
  expect(error).toMatchObject({ code: 'unreachable', message: expect.stringContaining('HTTP 500') });
  expect(JSON.stringify(error)).not.toContain('secret');
  expect(String(failures)).toContain('secret');
});

test.each([
  ['/stream/v1/planner/orders/page', {}],
  ['/v1/planner/exports/orders', { format: 'xlsx' }],
])('a client that leaves before %s answers holds no snapshot', async (path, input) => {
  const { api, database, token } = await served();
  await api.orders.create(anOrder);
  const released = vi.fn();
  async function snapshot() {
    client.destroy();
    // By the time a later request is answered, the server has seen this one go.
    await fetch(`${server.url}/resources/info.json`);
    const { db, release } = await database.snapshot();
    return { db, release: () => release().then(released) };
  }
  const server = await listen(createService({ ...database, snapshot }), {
    host: '127.0.0.1',
    port: 0,
    logFailure() {},
  });
  onTestFinished(() => server.close());
  const client = request(server.url + path, { method: 'POST', headers: { 'x-token-access': token }, agent: false });
  await once(client.end(JSON.stringify(input)), 'error');
  await vi.waitFor(() => expect(released).toHaveBeenCalledOnce(), { timeout: 10_000 });
});

test('a port that is taken is named', async () => {
  const { service, url } = await served();
  const port = Number(new URL(url).port);
  const error = await refusal(listen(service, { host: '127.0.0.1', port, logFailure() {} }));
  expect(error.message).toContain('another program has that port');
});
