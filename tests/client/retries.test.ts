import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withOrders } from '../cli/support.ts';
import { openCli } from '../support/cli.ts';
import { bytesOf, refusal } from '../support/company.ts';
import { scratchFolder } from '../support/databases.ts';
import { openServer, relay } from '../support/network.ts';
import { answerOk, cancel, clientOf } from './support.ts';

const calls = {
  read: (api) => api.orders.page({}),
  'dry run': (api) => cancel(api, { dryRun: true }),
  write: cancel,
  'sign-in': (api) => api.auth.signIn({ username: 'ana@example.com', password: 'secret' }),
};

/** A client that repeats, of a server that meets its first `times` requests with a status or a cut connection. */
async function failingAtFirst(fault, { times = 1, headers = {}, env = {} } = {}) {
  let requests = 0;
  const { url } = await openServer((asked, response) => {
    if (++requests > times) answerOk(asked, response);
    else if (fault === 'cut') response.destroy();
    else response.writeHead(fault, headers).end();
  });
  return { ...clientOf(url, { PLANNER_RETRIES: '2', ...env }), requests: () => requests };
}

test('a request is repeated only where that is safe, and may help', async () => {
  async function isRepeated(kind, fault) {
    const { api, requests } = await failingAtFirst(fault);
    const hasWorked = await calls[kind](api).then(Boolean, () => false);
    expect(requests()).toBe(hasWorked ? 2 : 1);
    return hasWorked;
  }
  const faults = ['cut', 401, 422, 429, 500, 502, 503, 504];
  const repeatedAfter = async (kind) => {
    const repeated = await Promise.all(faults.map((fault) => isRepeated(kind, fault)));
    return [kind, faults.filter((_, index) => repeated[index])];
  };
  expect(Object.fromEntries(await Promise.all(Object.keys(calls).map(repeatedAfter)))).toEqual({
    read: ['cut', 429, 502, 503, 504],
    'dry run': ['cut', 429, 502, 503, 504],
    write: [429],
    'sign-in': [],
  });
});

test('a write that found nobody listening is sent again', async () => {
  const { server, port, url, close } = await openServer(answerOk);
  await close();
  const { api } = clientOf(url, { PLANNER_RETRIES: '1' }, { onRetry: () => server.listen(port, '127.0.0.1') });
  expect(await cancel(api)).toEqual({ id: 1 });
});

test('pauses grow, end for as long as the service stays down, and are as long as Retry-After asks', async () => {
  const busy = (after, env) => failingAtFirst(503, { headers: { 'retry-after': after }, env });
  const inAnHour = new Date(Date.now() + 3_600_000).toUTCString();
  const clients = [await failingAtFirst(503, { times: 9 }), await busy('1'), await busy('61'), await busy(inAnHour)];
  const [down, brief, long, dated] = clients;
  const outcomes = await Promise.all(clients.map(({ api }) => calls.read(api).catch((error) => error)));

  expect(outcomes).toMatchObject([
    { code: 'unreachable', message: expect.stringContaining('HTTP 503') },
    { id: 1 },
    { hint: 'Try again in 61 seconds.' },
    { hint: expect.stringMatching(/^Try again in 3,[56]\d\d seconds/) },
  ]);
  await refusal(calls.read(down.api));
  expect(down.pauses.map((ms, index) => Math.round(ms / (250 * 2 ** index)))).toEqual([1, 1]);
  expect([down.requests(), brief.pauses, long.pauses, dated.pauses]).toEqual([4, [1000], [], []]);
});

test('a silence ends at the time-out, which an upload and a download may outlast', async () => {
  const { promise: timedOut, resolve } = withResolvers();
  const { url } = await openServer(async (asked, response) => {
    asked.resume();
    await timedOut;
    response.writeHead(200, { 'x-record-count': 1 }).end('{"id":1}');
  });
  const path = join(scratchFolder(), 'plants.csv');
  writeFileSync(path, 'Plant');
  const { api } = clientOf(url, { PLANNER_TIMEOUT: '0.5', PLANNER_RETRIES: '2' });
  const long = [api.imports.providers({}, { files: [{ name: 'plants.csv', path }] }), api.exports.orders({})];

  const command = openCli().planner('whoami --timeout 0.5', { env: { PLANNER_URL: url } });
  const [read, write, { code, stderr }] = await Promise.all([refusal(calls.read(api)), refusal(cancel(api)), command]);
  resolve();
  expect(read).toMatchObject({ message: expect.stringContaining('did not answer in time'), errorCode: undefined });
  expect(write.message).toContain('may have been made');
  expect([code, stderr]).toEqual([7, expect.stringContaining('--timeout')]);
  expect(await long[0]).toEqual({ id: 1 });
  expect(String(await bytesOf(await long[1]))).toBe('{"id":1}');
});

function withResolvers() {
  const made = {};
  made.promise = new Promise((resolve) => Object.assign(made, { resolve }));
  return made;
}

test.each([
  ['--timeout soon', {}],
  ['--timeout 0', {}],
  ['', { PLANNER_RETRIES: 'many' }],
])('a wrong limit is wrong usage: %s %o', async (flag, env) => {
  const { url } = await openServer(answerOk);
  expect((await openCli({ PLANNER_URL: url, ...env }).planner(`whoami ${flag}`)).code).toBe(2);
});

test('a write whose answer is lost is sent once, and says that it may have been made and how to check', async () => {
  const { api, serve } = await withOrders(2);
  const { url, tokenOf } = await serve();
  const losses = [(response) => response.destroy(), (response) => response.writeHead(504).end()];
  const front = await openServer(async (asked, response) => {
    if (asked.method !== 'PUT') return relay(url + asked.url, asked, response);
    const { authorization } = asked.headers;
    await fetch(url + asked.url, { method: 'PUT', headers: { authorization }, body: asked, duplex: 'half' });
    losses.shift()(response);
  });
  const { planner } = openCli({ PLANNER_URL: front.url, PLANNER_TOKEN: await tokenOf('admin'), PLANNER_RETRIES: '2' });
  for (const id of [1, 2]) {
    expect(await planner(`orders cancel ${100000 + id} --yes --json`)).toMatchObject({
      code: 7,
      error: {
        errorCode: 'answerLost',
        message: expect.stringContaining('may have been made'),
        hint: expect.stringContaining('planner orders show'),
      },
    });
    expect((await api.orders.get({ id })).status).toBe(-1);
  }
});
