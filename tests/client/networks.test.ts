import { once } from 'node:events';
import { createServer } from 'node:net';
import { inspect } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { proxyFor } from '../../src/api/http/proxy.ts';
import { openProgram, withOrders } from '../cli/support.ts';
import { openCli } from '../support/cli.ts';
import { refusal } from '../support/company.ts';
import { openAuthority, openProxy, openServer, relay } from '../support/network.ts';
import { answerOk, cancel, clientOf } from './support.ts';

const failingLookup = (code) => (_host, _options, done) => done(Object.assign(new Error('getaddrinfo'), { code }));

test("the program reaches a service below a path, through a proxy with a password, by the company's CA", async () => {
  const { url, tokenOf } = await (await withOrders(1)).serve();
  const { caFile, issue } = openAuthority();
  const front = await openServer((asked, response) => {
    if (asked.url.startsWith('/apps/planner/')) relay(url + asked.url.slice('/apps/planner'.length), asked, response);
    else response.writeHead(404).end();
  }, issue());
  const proxy = await openProxy({ login: 'ana:p@ss/word' });
  const token = await tokenOf('admin');
  const { planner } = openProgram({
    PLANNER_URL: `${front.url}/apps/planner/`,
    PLANNER_TOKEN: token,
    HTTPS_PROXY: proxy.url.replace('//', '//ana:p%40ss%2Fword@'),
    NODE_EXTRA_CA_CERTS: caFile,
  });

  expect(await planner('orders list --numbers')).toMatchObject({ code: 0, stdout: '100001\n' });
  expect(proxy.asked[0]).toMatchObject({ method: 'CONNECT', url: `127.0.0.1:${front.port}` });
  expect(JSON.stringify(proxy.asked)).not.toContain(token);
});

describe('a proxy', () => {
  test('is handed plain HTTP whole, and looks the name up itself', async () => {
    const [service, proxy] = [await openServer(answerOk), await openProxy({ login: 'ana:secret' })];
    const env = { http_proxy: `ana:secret@127.0.0.1:${proxy.port}` };
    const url = `http://planner.test:${service.port}/base`;
    const { api } = clientOf(url, env, { lookup: failingLookup('ENOTFOUND') });
    expect(await api.orders.get({ id: 1 })).toEqual({ id: 1 });
    expect(proxy.asked).toMatchObject([
      { method: 'GET', url: `${url}/v1/planner/orders/1`, headers: { host: `planner.test:${service.port}` } },
    ]);
  });

  test("keeps its password from the service, whose certificate must fit the service's name", async () => {
    const { ca, issue } = openAuthority();
    const service = await openServer((asked, response) => response.end(JSON.stringify(asked.headers)), issue());
    const proxy = await openProxy({ login: 'ana:secret' });
    const env = { HTTPS_PROXY: proxy.url.replace('//', '//ana:secret@') };
    const at = (host) => clientOf(`https://${host}:${service.port}`, env, { ca }).api.info.get();
    expect(await at('planner.test')).not.toHaveProperty('proxy-authorization');
    expect((await refusal(at('other.test'))).message).toContain('for another host name');
  });

  test.each([
    ['https', { login: 'ana:right' }, 'refused its user and password (HTTP 407)'],
    ['http', { login: 'ana:right' }, 'refused its user and password (HTTP 407)'],
    ['https', { refusal: 403 }, 'refused to connect to planner.test:443 (HTTP 403)'],
    ['https', { refusal: 502 }, 'could not reach planner.test:443 (HTTP 502)'],
  ])('that fails for %s with %o is named, without its password', async (scheme, manner, cause) => {
    const proxy = await openProxy(manner);
    const env = { [`${scheme}_proxy`]: proxy.url.replace('//', '//ana:hunter2@') };
    const error = await refusal(cancel(clientOf(`${scheme}://planner.test`, env).api));
    expect(error).toMatchObject({ code: 'unreachable', message: `The proxy ${proxy.url} ${cause}.` });
    expect(inspect(error, { depth: 9 })).not.toContain('hunter2');
  });

  test('that is down, or wrongly written, is blamed in place of the service', async () => {
    const proxy = await openProxy();
    await proxy.close();
    const whoami = (HTTPS_PROXY) =>
      openCli().planner('whoami --debug --json', { env: { PLANNER_URL: 'https://planner.test', HTTPS_PROXY } });
    const down = await whoami(proxy.url.replace('//', '//ana:hunter2@'));
    expect(down).toMatchObject({ code: 7, error: { hint: expect.stringContaining('HTTPS_PROXY') } });
    expect(down.error.message).toMatch(`No answer from the proxy ${proxy.url}, on the way to https://planner.test`);
    expect(down.stderr).not.toContain('hunter2');

    for (const wrong of ['socks5://ana:hunter2@127.0.0.1', 'http://ana:hunter2#@127.0.0.1', 'http://a:1/hunter2@b']) {
      const { code, stderr } = await whoami(wrong);
      expect([code, stderr.includes('HTTPS_PROXY'), stderr.includes('hunter2')]).toEqual([2, true, false]);
    }
  });

  test.each([
    ['https://planner.example.com', '', true],
    ['https://planner.example.com', 'other.test, *', false],
    ['https://planner.example.com', 'EXAMPLE.com', false],
    ['https://planner.example.com', '.example.com', false],
    ['https://planner.example.com', '*.example.com', false],
    ['https://planner.example.com', 'ample.com', true],
    ['https://planner.example.com', 'example.com:443', false],
    ['https://planner.example.com', 'example.com:8443', true],
    ['https://192.0.2.7', '192.0.2.0/24', false],
    ['https://192.0.2.7', '192.0.2.128/25, 192.0.2.0/99', true],
    ['https://[2001:db8::1]', '2001:db8::1', false],
    ['https://[2001:db8::1]', '2001:db8::/32', false],
    ['https://localhost:8750', '', false],
    ['http://planner.example.com', '', false],
  ])('in HTTPS_PROXY, for %s with NO_PROXY "%s", is used: %s', (url, NO_PROXY, isUsed) => {
    expect(proxyFor(url, { HTTPS_PROXY: 'proxy.example.com:3128', NO_PROXY }) !== undefined).toBe(isUsed);
  });
});

test('each TLS failure is named, and nothing is sent', async () => {
  const { ca, issue } = openAuthority();
  let requests = 0;
  const serve = (tls) => openServer((_, response) => response.end(String(++requests)), tls);
  const failure = async (url, options) => {
    const { code, message, hint } = await refusal(cancel(clientOf(url, {}, options).api));
    expect([code, message.includes('may have been')]).toEqual(['unreachable', false]);
    return `${message} ${hint}`;
  };
  const good = await serve(issue());
  expect(await failure(good.url)).toMatch(/unknown authority.*NODE_EXTRA_CA_CERTS/);
  expect(await failure((await serve(issue({ days: -1 }))).url, { ca })).toContain('certificate has expired');
  expect(await failure((await serve(issue({ names: 'DNS:other.test' }))).url, { ca })).toContain('another host name');
  expect(await failure((await serve()).url.replace('http', 'https'))).toMatch(/TLS handshake failed.*http:\/\//);
  expect(requests).toBe(0);

  const { api, handshake } = clientOf(good.url, {}, { ca });
  await api.info.get();
  expect(handshake().protocol).toBe('TLSv1.3');
  expect(Math.round((handshake().expiresAt - Date.now()) / 86_400_000)).toBe(90);
});

test.each([
  ['ENOTFOUND', 'its host name was not found in DNS', 'Check the spelling'],
  ['EAI_AGAIN', 'the DNS server did not answer for its host name', 'Remote server seems to be offline'],
])('the DNS failure %s is named', async (code, cause, hint) => {
  const { api } = clientOf('https://planner.test', {}, { lookup: failingLookup(code) });
  expect(await refusal(api.info.get())).toMatchObject({
    message: `No answer from https://planner.test: ${cause} (${code}).`,
    hint: expect.stringContaining(hint),
  });
});

test("another program's port is named as that", async () => {
  const server = createServer((socket) => socket.resume().end('SSH-2.0-Example\r\n')).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const { api } = clientOf(`http://127.0.0.1:${server.address().port}`);
  expect((await refusal(api.info.get())).message).toContain('does not speak HTTP');
});

describe('a redirect', () => {
  const redirecting = (status, to, seen, tls = undefined) =>
    openServer((asked, response) => {
      seen.push(`${asked.method} ${asked.url}`);
      if (seen.length === 1) response.writeHead(status, { location: to(asked.url) }).end();
      else asked.pipe(response);
    }, tls);

  test('within the service is followed, with its body', async () => {
    const { url } = await redirecting(308, (path) => `${path}/`, []);
    expect(await cancel(clientOf(`${url}/base`).api)).toEqual({ id: 1, status: -1 });
  });

  test.each([301, 302, 303, 307, 308])('with %i takes no token or password to another place', async (status) => {
    const elsewhere = [];
    const other = await redirecting(200, String, elsewhere);
    for (const call of [
      (api) => api.orders.get({ id: 1 }),
      (api) => api.auth.signIn({ username: 'a', password: 'b' }),
    ]) {
      const { url } = await redirecting(status, () => `${other.url}/login?ticket=7`, []);
      const { message } = await refusal(call(clientOf(url).api));
      expect(message).toBe(`${url} redirects to ${other.url}/login, and planner sent nothing there.`);
    }
    expect(elsewhere).toEqual([]);
  });

  test('goes neither down to plain HTTP, nor out of the path, nor from a dry run to the write', async () => {
    const { ca, issue } = openAuthority();
    const tls = issue();
    for (const [to, dryRun] of [
      [(path, url) => url.replace('https', 'http') + path, false],
      [() => '/base-2/', false],
      [(path) => path.replace('/dry-run', ''), true],
    ]) {
      const seen = [];
      const { url } = await redirecting(307, (path) => to(path, url), seen, tls);
      const { message } = await refusal(cancel(clientOf(`${url}/base`, {}, { ca }).api, { dryRun }));
      expect([message.includes('sent nothing there'), seen.length]).toEqual([true, 1]);
    }
  });

  test('in a circle ends', async () => {
    const { url } = await openServer((asked, response) => response.writeHead(302, { location: asked.url }).end());
    expect((await refusal(clientOf(url).api.info.get())).message).toContain('redirects to');
  });
});
