import { once } from 'node:events';
import { renameSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { holdLock } from '../imports/long-work.ts';
import { anOrder, everyRow, openCompany, refusal } from '../support/company.ts';
import { postgresUrl } from '../support/databases.ts';
import { ask, clientOf, openAgain, openInstance, tokenOf, until } from './support.ts';

/** The way to the test's PostgreSQL. While `isDown` it hangs up, and it does so after passing on `lastWord`. */
async function openWire(location) {
  const { hostname, port } = new URL(location);
  const sockets = new Set();
  const wire = { isDown: false, lastWord: undefined, cut: () => sockets.forEach((socket) => void socket.destroy()) };
  const server = createServer((near) => {
    if (wire.isDown) return near.destroy();
    const far = connect(Number(port || 5432), hostname);
    for (const socket of [near, far]) sockets.add(socket.setNoDelay().on('error', () => undefined));
    far.pipe(near);
    near.pipe(far);
    near.on('data', (bytes) => {
      if (!wire.lastWord || !bytes.includes(wire.lastWord)) return;
      far
        .unpipe(near)
        .once('data', () => [near, far].map((socket) => socket.destroy()))
        .resume();
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const url = Object.assign(new URL(location), { host: `127.0.0.1:${server.address().port}` }).href;
  return Object.assign(wire, { url });
}

test.skipIf(!postgresUrl)('a service that loses PostgreSQL says so, is not ready, and recovers', async () => {
  const { api, database, location } = await openCompany({ dialect: 'postgres' });
  const wire = await openWire(location);
  const { url, logged } = await openInstance(wire.url, { metricsToken: 'scraper' });
  const token = await tokenOf(database);
  const remote = clientOf(url, token);
  const metrics = async () => (await ask(`${url}/metrics`, { token: 'scraper' })).text();
  await remote.orders.create(anOrder);

  const release = await holdLock(database);
  const inProgress = refusal(remote.seasons.create({ name: 'Cut off' }));
  await until(async () => expect(await metrics()).toContain('{pool="writes",state="busy"} 1'));
  wire.isDown = true;
  wire.cut();
  expect(await inProgress).toMatchObject({
    message: expect.stringContaining('HTTP 503. The database does not answer.'),
    errorCode: 'databaseDown',
  });
  await release();
  for (const path of ['/ready', '/v1/planner/orders/1']) {
    const answer = await ask(url + path, { token });
    const requestId = answer.headers.get('x-request-id');
    expect([answer.status, await answer.json()]).toMatchObject([503, { errorCode: 'databaseDown', requestId }]);
    await until(() => expect(logged()).toContainEqual(expect.objectContaining({ msg: 'failure', requestId })));
  }
  expect((await ask(`${url}/health`)).status).toBe(200);
  expect(await metrics()).toContain('planner_ready 0');

  wire.isDown = false;
  expect((await ask(`${url}/ready`)).status).toBe(200);
  expect(await remote.orders.create(anOrder)).toMatchObject({ number: 100002 });
  expect(await everyRow(remote.orders.page.all({}))).toHaveLength(2);
  expect(await everyRow(api.seasons.page.all({}))).toHaveLength(1);
});

test.skipIf(!postgresUrl)('a lost commit is told apart, and lost snapshots give their connections back', async () => {
  const { database, location } = await openCompany({ dialect: 'postgres', empty: true });
  const wire = await openWire(location);
  const far = await openAgain(wire.url);
  const snapshots = [await far.snapshot(), await far.snapshot()];
  wire.cut();
  expect((await refusal(snapshots[0].db.selectFrom('meta').selectAll().execute())).code).toBe('unreachable');
  await Promise.all(snapshots.map(({ release }) => release()));
  expect(far.pools().filter(({ busy }) => busy > 0)).toEqual([]);

  wire.lastWord = 'commit';
  const write = far.write((tx) => tx.insertInto('counters').values({ name: 'tried', value: 1 }).execute());
  expect(await refusal(write)).toMatchObject({
    errorCode: 'answerLost',
    hint: expect.stringContaining('look before you try again'),
  });
  expect(await database.read.selectFrom('counters').select('value').where('name', '=', 'tried').execute()).toEqual([
    { value: 1 },
  ]);
});

test('a service whose SQLite file is gone is not ready, and takes no write that would be lost', async () => {
  const { database, location } = await openCompany({ dialect: 'sqlite' });
  const { url } = await openInstance(location);
  const remote = clientOf(url, await tokenOf(database));
  await remote.seasons.create({ name: 'Before' });

  for (const harm of [() => renameSync(location, `${location}.moved`), () => writeFileSync(location, '')]) {
    harm();
    expect((await ask(`${url}/ready`)).status).toBe(503);
    expect(await refusal(remote.seasons.create({ name: 'After' }))).toMatchObject({
      message: expect.stringContaining('was deleted, moved or replaced'),
      errorCode: 'databaseDown',
    });
  }
  renameSync(`${location}.moved`, location);
  expect((await ask(`${url}/ready`)).status).toBe(200);
  expect(await remote.seasons.create({ name: 'After' })).toMatchObject({ name: 'After' });
});
