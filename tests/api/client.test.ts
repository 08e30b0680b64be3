import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { createApi } from '../../src/api/client.ts';
import { httpTransport } from '../../src/api/http-transport.ts';
import { bytesOf, everyRow, refusal } from '../support/company.ts';

/** A client of a server that answers as `answer` does. */
async function against(answer) {
  const server = createServer(answer);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const transport = httpTransport({ url, token: async () => 'pln_secret', env: { PLANNER_RETRIES: '0' } });
  onTestFinished(async () => {
    await transport.close();
    server.close();
  });
  return { api: createApi(transport.send), server, url };
}

const everyKindOfCall = (api) =>
  Promise.all(
    [
      api.orders.get({ id: 1 }),
      everyRow(api.orders.page.all({})),
      api.exports.orders({ format: 'csv' }).then(bytesOf),
    ].map(refusal),
  );

test('a service that has stopped is named, with what to check', async () => {
  const { api, server, url } = await against(() => undefined);
  await once(server.close(), 'close');
  expect(await refusal(api.info.get())).toMatchObject({
    code: 'unreachable',
    message: `No answer from ${url}: the connection was refused (ECONNREFUSED).`,
    hint: expect.stringContaining('planner serve'),
  });
});

test.each([
  [200, 'unreachable', 'a web page, such as a sign-in page'],
  [302, 'unreachable', 'HTTP 302 with a web page'],
  [401, 'unauthenticated', 'HTTP 401 with a web page'],
  [404, 'not_found', 'Not found'],
  [500, 'unreachable', 'Server error: '],
  [502, 'unreachable', 'HTTP 502'],
])('a web page with the status %i is %s', async (status, code, message) => {
  const { api } = await against((_, response) => response.writeHead(status).end('<html>Please sign in</html>'));
  const expected = { code, message: expect.stringContaining(message) };
  expect(await everyKindOfCall(api)).toMatchObject([expected, expected, expected]);
});

test('an answer that is cut off never passes for whole', async () => {
  const { api } = await against((_, response) =>
    response.writeHead(200, { 'x-record-count': 2 }).write('[{"id":1}]\n', () => response.destroy()),
  );
  const cut = { code: 'unreachable', message: expect.stringContaining('the connection was cut') };
  expect(await everyKindOfCall(api)).toMatchObject([cut, cut, cut]);
});

test('nor does a list that a proxy ends early', async () => {
  const { api } = await against((_, response) => response.end('[{"id":1}]\n[{"id"'));
  expect((await refusal(everyRow(api.orders.page.all({})))).message).toContain('ended early');
});

test('a list is read whole when its bytes come one at a time', async () => {
  const { api } = await against((_, response) => {
    for (const byte of Buffer.from('["山田"]\n["Łąka"]\n[]\n')) response.write(Buffer.of(byte));
    response.end();
  });
  expect(await everyRow(api.customers.page.all({}))).toEqual(['山田', 'Łąka']);
});

test('the token goes in a header, and only to routes that need it', async () => {
  const seen = [];
  const { api } = await against(({ url, headers }, response) => {
    seen.push([url, headers.authorization]);
    response.end('{}');
  });
  await api.info.get();
  await api.customers.find({ reference: 'A & B' });
  expect(seen).toEqual([
    ['/resources/info.json', undefined],
    ['/v1/planner/customers/find?reference=A+%26+B', 'Bearer pln_secret'],
  ]);
});
