import { json } from 'node:stream/consumers';
import { expect, test, vi } from 'vitest';
import { syncOutcome } from '../../src/api/sync-outcome.ts';
import { PlannerError } from '../../src/domain/errors.ts';
import { postJson } from '../../src/service/sync/post.ts';
import { anOrder, refusal } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';
import { openServer } from '../support/network.ts';
import { openJobs } from './support.ts';

/** Order 100001 is with Strella, and 100002 is not. The receiver gives the answers in `script`, and then 200. */
async function openSync(dialect) {
  const company = await openJobs(dialect);
  await company.api.orders.create({ ...anOrder, isStrella: true });
  await company.api.orders.create(anOrder);
  const [received, script] = [[], []];
  const { url } = await openServer(async (request, response) => {
    received.push({ path: request.url, ...request.headers, body: await json(request) });
    const [status, text] = script.shift() ?? [200];
    response.writeHead(status, { location: '/elsewhere' }).end(text);
  });
  const setUp = () =>
    company.set({ 'strella.url': `${url}/strella`, 'strella.token': 'sesame', 'orderSync.url': `${url}/orders` });
  return { ...company, received, script, setUp };
}

test('each order goes to its system, and a refusal shows on the order', async () => {
  const { api, planner, received, script, setUp, set } = await openSync();
  expect(await planner('orders sync 100001')).toMatchObject({
    code: 3,
    stderr: expect.stringMatching(/Strella sync is not set up/),
  });
  await setUp();
  expect((await planner('orders sync 100001 --dry-run')).code).toBe(0);
  expect(await api.orders.get({ id: 1 })).toMatchObject({ strellaAPISyncStatus: 'NOT_STARTED' });
  expect((await planner('orders sync 100002 --to strella')).stderr).toContain('This order is not with Strella.');

  expect((await planner('orders sync 100001 100002')).code).toBe(0);
  expect(received).toMatchObject([
    { path: '/strella', authorization: 'Bearer sesame', body: { number: 100001, doseBasis: 'sample' } },
    { path: '/orders', body: { number: 100002 } },
  ]);
  expect(received[1].authorization).toBeUndefined();
  expect(await api.orders.get({ id: 2 })).toMatchObject({
    version: 1,
    syncStatus: 'SUCCESS',
    strellaAPISyncStatus: null,
  });

  script.push([422, 'No\0 room\nfor sesame'], [302]);
  expect((await planner('orders sync 100001')).code).toBe(1);
  expect((await planner('orders show 100001')).stdout).toMatch(/FAILURE: .* answered 422: "No room for \[hidden\]"/);
  expect((await api.orderSync.orders({ id: 2 })).syncFailureMessage).toContain('answered 302');
  expect(await api.jobs.troubles()).toMatchObject([
    { kind: 'failedSyncs', hint: expect.stringMatching(/100001 100002/) },
  ]);

  await set({ 'strella.url': 'http://strella.example/orders' });
  expect((await refusal(api.orderSync.strella({ id: 1 }, { dryRun: true }))).message).toContain('in clear');
});

onBothDatabases((dialect) => {
  test('a service retries under one key, and takes no second sync meanwhile', async () => {
    const { served, received, script, setUp, work, pass } = await openSync(dialect);
    await setUp();
    script.push([503], [429], [500, 'Down']);
    const starts = await Promise.allSettled([1, 1].map((id) => served.orderSync.strella({ id })));
    expect(starts.map(({ value, reason }) => value?.strellaAPISyncStatus ?? reason.message).sort()).toEqual([
      'Its last sync is still PROCESSING.',
      'PROCESSING',
    ]);
    const seen = [];
    for (let attempt = 1; attempt <= 4; attempt++) {
      await work('sync');
      const order = await served.orders.get({ id: 1 });
      seen.push([order.strellaAPISyncStatus, order.strellaAPISyncFailureMessage]);
      pass(1);
    }
    const quiet = ['PROCESSING', null];
    expect(seen).toEqual([quiet, quiet, ['PROCESSING', expect.stringContaining('500: "Down"')], ['SUCCESS', null]]);
    expect(received.map((each) => each['idempotency-key'])).toEqual(Array(4).fill(received[0]['idempotency-key']));

    // One that no process took up is replaced, and not sent as well.
    await served.orderSync.strella({ id: 1 });
    pass(2);
    await served.orderSync.strella({ id: 1 });
    await work('sync');
    expect(received).toHaveLength(5);
    expect(received[4]['idempotency-key']).not.toBe(received[0]['idempotency-key']);
  });
});

test('a sync is followed across a restart of the service', async () => {
  const { served, setUp, work } = await openSync();
  await setUp();
  const started = await served.orderSync.strella({ id: 1 });
  await work('sync');
  const get = vi.fn(served.orders.get).mockRejectedValueOnce(new PlannerError('unreachable', 'It is restarting.'));
  expect(await syncOutcome({ orders: { get } }, started, 'strella')).toEqual({
    order: expect.objectContaining({ strellaAPISyncStatus: 'SUCCESS' }),
  });
});

test('a receiver that hangs or is down is named', async () => {
  const { url, close } = await openServer(() => undefined);
  const post = (timeout) => refusal(postJson({ url, token: null, timeout }, {}, 'key', new AbortController().signal));
  expect(await post(20)).toMatchObject({ kind: 'timeout', message: expect.stringMatching(/did not answer within/) });
  await close();
  expect(await post(30_000)).toMatchObject({
    kind: 'passing',
    message: expect.stringMatching(/connection was refused/),
  });
});
