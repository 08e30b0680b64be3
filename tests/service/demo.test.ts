import { expect, test } from 'vitest';
import { asInput } from '../../src/api/order-input.ts';
import { roles } from '../../src/domain/access/roles.ts';
import { orderTypes } from '../../src/domain/orders/types.ts';
import { demoPlan } from '../../src/service/demo/plan.ts';
import { createWorkspace } from '../../src/service/workspace/create.ts';
import { everyRow, refusal } from '../support/company.ts';
import { emptyDatabase, onBothDatabases } from '../support/databases.ts';
import { openDemo } from '../support/demo.ts';

const now = '2026-10-27T10:00:00Z';
const ordersOf = ({ api }) => everyRow(api.orders.page.all({ region: 'all', season: 'all' }));
const finished = [6, 7, 8];
const distinct = (values) => [...new Set(values)].sort();

test('the demo is a company in four regions, with a user a role and orders around today', async () => {
  const demo = await openDemo({ now });
  const orders = await ordersOf(demo);
  expect([orders.length, distinct(orders.map(({ region }) => region))]).toEqual([400, [1, 2, 3, 4]]);
  const customers = await everyRow(demo.api.customers.page.all({ region: 'all' }));
  expect(distinct(customers.map(({ type }) => type))).toEqual([1, 2, 3]);
  expect(distinct(customers.map(({ name }) => name))).toHaveLength(customers.length);

  const coming = orders.filter((order) => new Date(order.applicationScheduledDate) > new Date(now));
  expect(distinct(coming.map(({ status }) => status))).toEqual([-1, 0, 1, 2, 5]);
  expect(distinct(orders.map(({ status }) => status))).toEqual([-1, 0, 1, 2, 3, 5, 6, 7, 8]);
  expect(orders.filter(({ status }) => status === 6).length).toBeGreaterThan(200);
  expect(distinct((await demo.api.orders.page()).content.map(({ status }) => status)).length).toBeGreaterThan(3);

  expect(await demo.api.auth.myAccount()).toMatchObject({ username: 'superadmin@demo.example' });
  expect(await demo.api.info.get()).toMatchObject({ buildEnv: 'demo' });
  expect((await demo.api.search.find({ text: 'muller' })).hits[0].title).toContain('Müller');
  for (const role of roles) {
    const user = demo.as(`${role.toLowerCase()}@demo.example`);
    expect(await user.auth.myAccount()).toMatchObject({ role });
    expect((await user.orders.page()).totalElements, role).toBeGreaterThan(0);
  }
});

test('its orders have what belongs to their type, sequence, season and end', async () => {
  const orders = await ordersOf(await openDemo({ now }));
  const some = (holds) => {
    const found = orders.filter(holds);
    expect(found.length, String(holds)).toBeGreaterThan(0);
    return found;
  };
  for (const key of ['isActiMist', 'isStrella', 'hectares', 'harvistaMaintenance', 'accountManager']) {
    some((order) => asInput(order)[key]);
  }
  for (const order of some(({ parentOrderNumber }) => parentOrderNumber)) {
    const parent = orders.find(({ number }) => number === order.parentOrderNumber);
    expect([parent.room.id, parent.cropName]).toEqual([order.room.id, order.cropName]);
    expect(parent.completedDate < order.applicationScheduledDate).toBe(true);
  }
  for (const order of some(({ status }) => status === 0)) expect(order.externalOrigin).toBeTruthy();
  for (const order of some(({ status }) => status === 8)) expect(order.materialOrdersUsed[0].batchNumber).toBeTruthy();
  for (const order of some(({ status, specialProcess }) => status === 6 && specialProcess === 'DROP_OFF')) {
    expect(order.dropOffVarieties[0].quantity).toBeGreaterThan(0);
  }
  for (const order of some(({ season }) => season !== 'CURRENT')) {
    expect([order.season, order.completedDate.slice(0, 4)]).toEqual(['2025', '2025']);
    expect(finished).toContain(order.status);
  }
});

test('its planning has a handful of conflicts to mend', async () => {
  const conflicts = await (await openDemo({ now })).api.planning.conflicts({ region: 'all' });
  expect(distinct(conflicts.map(({ kind }) => kind))).toEqual(['no-applicator', 'person']);
  expect(conflicts.length).toBeLessThan(10);
});

test.each([2, 3, 4])('even 50 orders have all 13 types in the current season, with the seed %i', async (seed) => {
  const { api } = await openDemo({ orders: 50, seed });
  const orders = await everyRow(api.orders.page.all({ region: 'all' }));
  expect(distinct(orders.map(({ type }) => type))).toEqual(orderTypes.toSorted());
});

test('it tells how far it has come', async () => {
  const told = [];
  await createWorkspace(
    await emptyDatabase('sqlite'),
    demoPlan({ orders: 625, seed: 1 }, new Date(now), (text) => told.push(text)),
  );
  expect(told.slice(-3)).toEqual(['Adding 625 orders: 80%', 'Adding 625 orders: 100%', 'Saving the workspace']);
});

onBothDatabases((dialect) => {
  test('the seed and the day decide the data, on either database', async () => {
    const morning = await ordersOf(await openDemo({ orders: 120, now: '2026-10-27T00:10:00Z' }));
    expect(await ordersOf(await openDemo({ dialect, orders: 120, now: '2026-10-27T23:50:00Z' }))).toEqual(morning);
    expect(await ordersOf(await openDemo({ dialect, orders: 120, seed: 2 }))).not.toEqual(morning);
  });

  test('a user could have entered every order, and its history leads to its status', async () => {
    const demo = await openDemo({ dialect, orders: 50, now });
    for (const order of await ordersOf(demo)) {
      const history = await demo.api.orders.history({ id: order.id });
      const times = [...history.map(({ at }) => at), now];
      expect(times).toEqual(times.toSorted());
      const steps = history.flatMap(({ changes }) => changes.filter(({ field }) => field === 'status'));
      expect([...steps.map(({ from }) => from), order.status]).toEqual([null, ...steps.map(({ to }) => to)]);
      expect(order.completedDate !== null).toBe(finished.includes(order.status));

      const isReleased = history.some(({ action }) => action === 'release') && order.status !== 5;
      // Left out, the account manager comes from the determinations.
      const input = { ...asInput(order), externalId: undefined, accountManager: undefined };
      const again = await demo
        .as(history[0].user, { dryRun: true })
        .orders.create({ ...input, ...(isReleased && { status: 2 }) });
      expect(again.number).toBe(100051);
      expect({ ...asInput(again), externalId: undefined }).toEqual({ ...asInput(order), externalId: undefined });
      for (const key of ['materialOrdersRecommended', 'materialOrdersEdited', 'calculation']) {
        expect(again[key], key).toEqual(order[key]);
      }
    }
  });

  test('a demo is replaced only when asked', async () => {
    const demo = await openDemo({ dialect, orders: 10 });
    const plan = demoPlan({ orders: 0, seed: 1 }, new Date(now));
    expect((await refusal(createWorkspace(demo.location, plan))).hint).toContain('--reset');
    await createWorkspace(demo.location, { ...plan, reset: true });
    expect(await ordersOf(demo)).toEqual([]);
  });
});
