import { expect, test } from 'vitest';
import { anOrder, refusal } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';
import { at, changedTables, dump, editing, openEnvironment } from './support.ts';

const writing = '--write --only write';
const steps = ['create', 'release', 'cancel', 'reopen', 'cancel'];
const storiesOf = async (api) =>
  (await api.smoke.orders()).map(({ status, history }) => [status, history.map(({ action }) => action)]);

onBothDatabases((dialect) => {
  test('an order goes through its life under strict doses, and is in no table but its own', async () => {
    const { smoke, api, database, asked } = await openEnvironment({ dialect });
    await api.settings.set({ key: 'doses.strict', value: true });
    const before = await dump(database);
    const run = await smoke(`${writing} --fail-on-skip`);
    expect([run.failed, run.code, run.stderr]).toEqual([{}, 0, expect.stringMatching(/^Writing to http/)]);
    expect(await storiesOf(api)).toEqual([[-1, steps]]);
    expect(asked.filter(({ path }) => path.startsWith('/orders')).map(({ path }) => path)).toEqual([
      '/orders',
      '/orders/release',
      ...Array(3).fill('/orders/status'),
    ]);

    // So no list, search, plan, export, archive, mail, sync, picker or import can hold it, or its customer.
    const changed = changedTables(before, await dump(database));
    expect(changed.filter((name) => name !== 'sqlite_sequence')).toEqual(['smokeOrders']);
    const [{ id }] = await api.smoke.orders();
    expect(await refusal(api.orders.get({ id }))).toMatchObject({ code: 'not_found' });
    expect(await api.orders.create(anOrder)).toMatchObject({ number: 100004 });
  });

  test('pipelines that run at once all pass, even one whose order is taken for a leftover', async () => {
    const { planner, breakWith, api } = await openEnvironment({ dialect, empty: true });
    const run = async () => (await planner(`smoke ${writing} --fail-on-skip`)).code;
    let overtaking = null;
    breakWith(
      at('/orders/release', async () => {
        if (overtaking) return;
        overtaking = Promise.all([run(), run(), run()]);
        await overtaking;
      }),
    );
    expect([await run(), ...(await overtaking)]).toEqual([0, 0, 0, 0]);
    const stories = await storiesOf(api);
    expect(stories[0]).toEqual([-1, ['create', 'cancel']]);
    expect(stories.filter(([, actions]) => actions.join() === steps.join()).length).toBeGreaterThanOrEqual(4);
    expect(stories.filter(([status]) => status !== -1)).toEqual([]);
  });
});

test('a failed run cleans up if it can, and the next one does if it cannot', async () => {
  const { smoke, api } = await openEnvironment({ empty: true });
  const broken = (path) => ({ through: at(path, () => ({ status: 500 })) });
  expect(Object.keys((await smoke(writing, broken('/orders/release'))).failed)).toEqual(['write.release']);
  const failed = await smoke(writing, broken('/orders/status'));
  expect(Object.keys(failed.failed)).toEqual(['write.cancel', 'write.clean-up']);
  expect((await storiesOf(api)).map(([status]) => status)).toEqual([-1, 2]);

  expect((await smoke(writing)).passed['write.clean-up']).toBe('Cancelled 1 smoke order left open.');
  expect((await storiesOf(api)).map(([status]) => status)).toEqual([-1, -1, -1]);
});

test('a write that is answered but not stored is red', async () => {
  const { smoke } = await openEnvironment({ empty: true });
  const forgetful = at(
    '/smoke/orders',
    editing((orders) => orders[0]?.history.splice(1)),
  );
  expect((await smoke(writing, { through: forgetful })).failed).toEqual({
    'write.release': expect.stringContaining('has not stored it'),
  });
});

test('only the last 100 smoke orders are kept', async () => {
  const { smoke, api, database } = await openEnvironment({ empty: true });
  await smoke(writing);
  const { id, ...first } = await database.read.selectFrom('smokeOrders').selectAll().executeTakeFirst();
  await database.write((tx) => tx.insertInto('smokeOrders').values(Array(99).fill(first)).execute());
  expect((await smoke(writing)).passed['write.create']).toBe('Smoke order 101 was created.');
  expect(await api.smoke.orders()).toHaveLength(100);
});

test('production, a read-only token and a dry run are written nothing', async () => {
  const { smoke, api } = await openEnvironment({ empty: true });
  const { token } = await api.tokens.create({ name: 'ci', readOnly: true });
  expect((await smoke(writing, { env: { PLANNER_TOKEN: token } })).failed).toEqual({
    'write.allowed': 'Nothing was written: the token is read-only.',
  });
  const dry = await smoke(`${writing} --dry-run`);
  expect([dry.code, dry.passed['write.create']]).toEqual([0, 'A smoke order would be created.']);
  for (const value of ['production', 'eu-west', 'staging-copy-of-production']) {
    await api.settings.set({ key: 'buildEnv', value });
    const { code, failed } = await smoke(writing);
    expect([code, failed]).toEqual([1, { 'write.allowed': expect.stringContaining('--allow-production') }]);
  }
  expect(await storiesOf(api)).toEqual([]);

  expect((await smoke(`${writing} --allow-production`)).code).toBe(0);
  expect(await storiesOf(api)).toEqual([[-1, steps]]);
});

test('a role goes as far as its rights do, and gains no reach by the smoke customer', async () => {
  const { smoke, api, as, tokenOf } = await openEnvironment();
  const by = async (name) => smoke(writing, { env: { PLANNER_TOKEN: await tokenOf(name) } });
  const planner = await by('planner');
  expect([planner.code, Object.keys(planner.skipped)]).toEqual([0, ['write.reopen', 'write.cancel-again']]);
  expect((await by('reporter')).skipped['write.create']).toBe('The role reporter may not create an order.');
  expect(await storiesOf(api)).toEqual([[-1, steps.slice(0, 3)]]);

  const [{ id }] = await api.smoke.orders();
  const reopening = as('planner').orders.setStatus({ id, status: 2, message: 'Why not' });
  expect(await refusal(reopening)).toMatchObject({ code: 'forbidden' });
  const reaching = as('planner').orders.create({ type: 'STRELLA', soldTo: { id: 2_000_000_000 }, shipTo: '300101' });
  expect((await refusal(reaching)).errors).toMatchObject([{ message: expect.stringContaining('no customer') }]);
});
