import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createSnapshotPlaces } from '../../src/service/snapshot-places.ts';
import { insertUser } from '../../src/service/users/store.ts';
import { holdLock } from '../imports/long-work.ts';
import { openCompany, refusal, wrongFields } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';
import { ask, clientOf, head, openSocket, rawClient, tokenOf, until } from './support.ts';

const search = 'POST /v1/planner/search';
const upload = 'POST /v1/planner/import/upload/providers';
const form = 'content-type: multipart/form-data; boundary=b';
const part = '--b\r\ncontent-disposition: form-data; name="file"; filename="a.csv"\r\n\r\nA,B\r\n';

async function served({ patience = {}, dialect = 'sqlite', wrap = (service) => service } = {}) {
  const company = await openCompany({ dialect, empty: true });
  const ended = [];
  const failures = [];
  const server = await openSocket(wrap(company.service), {
    patience,
    onEnd: ({ status }) => ended.push(status),
    logFailure: (error) => failures.push(error),
  });
  return { ...company, ...server, ended, failures, token: await tokenOf(company.database) };
}

/** The real service, whose whole lists repeat their first batch for ever, and so outgrow any socket's buffers. */
const endless = (service) => async (call) => {
  const answer = await service(call);
  async function* repeated() {
    for await (const batch of answer) for (;;) yield [...batch, 'x'.repeat(2 ** 18)];
  }
  return call.mode === 'stream' ? repeated() : answer;
};
const wholeList = 'POST /stream/v1/planner/season/page';

test('what is past a size is refused, and unread when its length says so', async () => {
  const { url, token } = await served();
  const chunk = `100001\r\n${'x'.repeat(0x100001)}`;
  for (const [text, limit] of [
    [head(search, token, 'content-length: 1048577'), 'at most 1 MB'],
    [head(search, token, 'transfer-encoding: chunked') + chunk, 'at most 1 MB'],
    [head('POST /authenticate', '', 'content-length: 16385'), 'at most 16 KB'],
    [head(upload, token, form, `content-length: ${1602 * 2 ** 20}`), 'at most 8 files of 200 MB'],
    [head(upload, token, form, 'content-length: 9999') + part.repeat(10), 'at most 8 files'],
  ]) {
    const { socket } = await rawClient(url, text);
    expect(String(await once(socket, 'data'))).toMatch(new RegExp(`^HTTP/1.1 413.*${limit}`, 's'));
    socket.destroy();
  }
});

test('a long list, too many values and deep nesting are refused by name', async () => {
  const { api, url, token } = await served();
  const zeros = (count) => Array(count).fill(0);
  const nested = Array.from({ length: 20 }).reduce((inner) => [inner], 0);
  const wrong = async (ids) => Object.values(await wrongFields(api.orders.idByNumber({ ids })));
  expect(await wrong(zeros(10_001))).toEqual([expect.stringContaining('more than 10,000 entries')]);
  expect(await wrong(zeros(6).map(() => zeros(9000)))).toEqual([expect.stringContaining('past 50,000 values')]);
  expect(await wrong(nested)).toEqual(['Is nested more than 20 deep.']);

  const sent = async (body) => (await ask(`${url}/v1/planner/search`, { token, method: 'POST', body })).text();
  expect(await sent('['.repeat(100_001))).toContain('more than 50,000 values');
  expect(await sent(JSON.stringify({ text: `"${'['.repeat(100_001)}` }))).toContain('2000 characters');
});

test('a client that stalls in its headers, body or upload is sent away', async () => {
  const { service, token, url } = await served({ patience: { body: 100 } });
  const strict = await openSocket(service, { patience: { headers: 100 } });
  const stalled = [
    [strict.url, ''],
    [strict.url, 'GET /health HTTP/1.1\r\nhost: pla'],
    [url, `${head(search, token, 'content-length: 99')}{"text"`],
    [url, head(upload, token, form, 'content-length: 9999') + part],
  ];
  const answers = await Promise.all(stalled.map(async (sent) => (await rawClient(...sent)).answer()));
  expect(answers.map((answer) => answer.slice(0, 12))).toEqual(Array(4).fill('HTTP/1.1 408'));
  expect(answers[3]).toContain('"errorCode":"tooSlow"');
});

test('a client that leaves in the middle of its body is no failure of the service', async () => {
  const refusals = [];
  const wrap = (service) => (call) =>
    service(call).catch((error) => refusals.push(error.code) && Promise.reject(error));
  const { url, token, ended } = await served({ wrap });
  const { socket } = await rawClient(url, `${head(search, token, 'content-length: 99', 'expect: 100-continue')}{`);
  await once(socket, 'data');
  socket.destroy();
  await until(() => expect([ended, refusals]).toEqual([[499], ['invalid']]));
});

test('a client that stops reading is cut off, and one that waits for the service is not', async () => {
  const { url, token, ended, database } = await served({ patience: { reading: 500 }, wrap: endless });
  const release = await holdLock(database);
  const waiting = ask(`${url}/v1/planner/season`, { token, method: 'POST', body: '{"name": "Next"}' });
  await rawClient(url, head(wholeList, token));
  await until(() => expect(ended).toEqual([499]));
  await release();
  expect((await waiting).status).toBe(200);
});

onBothDatabases((dialect) => {
  test('readers that stall, more than there are connections, give way to an export', async () => {
    const { url, token, ended, failures } = await served({ dialect, patience: { readingInCrowd: 20 }, wrap: endless });
    const readers = await Promise.all(Array.from({ length: 11 }, () => rawClient(url, head(wholeList, token))));
    await until(() => expect(ended.slice(0, 7)).toEqual(Array(7).fill(499)));
    const answer = await ask(`${url}/v1/planner/exports/orders`, {
      token,
      method: 'POST',
      body: '{"allowEmpty":true}',
    });
    expect([answer.status, (await answer.text()).slice(0, 2), failures]).toEqual([200, 'PK', []]);
    for (const { socket } of readers) socket.destroy();
  });
});

test('there are 8 snapshots at once, 4 for a user; the rest wait, and are told when to come back', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const take = createSnapshotPlaces(async () => ({ release: async () => undefined }));
  const recipient = { isStalled: () => false };
  const begun = [];
  const outcomes = [1, 1, 1, 1, 1, 2, 2, 2, 2, 3].map((userId) =>
    take({ userId, recipient }).then((snapshot) => begun.push(userId) && snapshot, String),
  );
  await vi.advanceTimersByTimeAsync(29_000);
  expect(begun).toEqual([1, 1, 1, 1, 2, 2, 2, 2]);
  await (await outcomes[5]).release();
  await vi.advanceTimersByTimeAsync(1000);
  expect([begun.at(-1), await outcomes[4]]).toEqual([3, 'Error: Too many exports and whole lists at once.']);
});

test('a stop refuses new connections, finishes the requests in progress, and does not wait for ever', async () => {
  const { url, token, database, close, requestsInProgress } = await served();
  const release = await holdLock(database);
  const body = '{"name": "Next"}';
  const writer = await rawClient(url, head('POST /v1/planner/season', token, `content-length: ${body.length}`) + body);
  await until(() => expect(requestsInProgress()).toBe(1));
  const closed = close();
  expect((await refusal(clientOf(url, token).health.ready())).message).toContain('ECONNREFUSED');
  await release();
  expect(await writer.answer()).toMatch(/^HTTP\/1.1 200.*connection: close.*"name":"Next"/s);
  await closed;

  const hasty = await served({ patience: { stopping: 20 }, wrap: endless });
  await rawClient(hasty.url, head(wholeList, hasty.token));
  await until(() => expect(hasty.requestsInProgress()).toBe(1));
  await hasty.close();
  await until(() => expect(hasty.ended).toEqual([499]));
});

test('a service is ready while whole lists hold every place', async () => {
  const { url, database, requestsInProgress } = await served({ wrap: endless });
  await database.write((tx) =>
    insertUser(
      tx,
      { username: 'eva@example.com', firstname: 'Eva', lastname: 'E', role: 'admin', region: 1 },
      new Date(),
    ),
  );
  const tokens = await Promise.all([1, 2].map((userId) => tokenOf(database, userId)));
  const readers = await Promise.all(
    tokens.flatMap((token) => [1, 2, 3, 4].map(() => rawClient(url, head(wholeList, token)))),
  );
  await until(() => expect(readers.filter(({ socket }) => socket.readableLength > 0)).toHaveLength(8));
  expect([requestsInProgress(), (await ask(`${url}/ready`)).status]).toEqual([8, 200]);
  for (const { socket } of readers) socket.destroy();
});
