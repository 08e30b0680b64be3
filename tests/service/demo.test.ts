import { expect, test } from 'vitest';
import { roles } from '../../src/domain/access/roles.ts';
import { demoAdmin, demoPlan } from '../../src/service/demo/plan.ts';
import { createWorkspace } from '../../src/service/workspace/create.ts';
import { anOrder, everyRow, refusal } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';
import { openDemo } from '../support/demo.ts';

const now = '2026-10-27T10:00:00Z';
const ordersOf = ({ api }) => everyRow(api.orders.page.all({ region: 'all' }));
const distinct = (values) => [...new Set(values)].sort();

test('the demo is a company in four regions, with a user a role and orders around today', async () => {
  const demo = await openDemo({ now });
  const orders = await ordersOf(demo);
  expect([orders.length, distinct(orders.map(({ region }) => region))]).toEqual([400, [1, 2, 3, 4]]);
  expect(distinct(orders.map(({ room }) => room.id))).toHaveLength(400);
  const customers = await everyRow(demo.api.customers.page.all({ region: 'all' }));
  expect(distinct(customers.map(({ type }) => type))).toEqual([1, 2, 3]);
  expect(distinct(customers.map(({ name }) => name))).toHaveLength(customers.length);

  const coming = orders.filter((order) => new Date(order.applicationScheduledDate) > new Date(now));
  expect(distinct(coming.map(({ status }) => status))).toEqual([-1, 1, 2, 5]);
  expect(orders.filter(({ status }) => status === 6).length).toBeGreaterThan(250);
  expect(distinct((await demo.api.orders.page()).content.map(({ status }) => status)).length).toBeGreaterThan(3);

  expect(await demo.api.auth.myAccount()).toMatchObject({ username: demoAdmin });
  expect(await demo.api.info.get()).toMatchObject({ buildEnv: 'demo' });
  expect((await demo.api.search.find({ text: 'muller' })).hits[0].title).toContain('Müller');
  for (const role of roles) {
    const user = demo.as(`${role.toLowerCase()}@demo.example`);
    expect(await user.auth.myAccount()).toMatchObject({ role });
    expect((await user.orders.page()).totalElements, role).toBeGreaterThan(0);
  }
});

onBothDatabases((dialect) => {
  test('the seed and the day decide the data, on either database', async () => {
    const morning = await ordersOf(await openDemo({ orders: 30, now: '2026-10-27T00:10:00Z' }));
    expect(await ordersOf(await openDemo({ dialect, orders: 30, now: '2026-10-27T23:50:00Z' }))).toEqual(morning);
    expect(await ordersOf(await openDemo({ dialect, orders: 30, seed: 2 }))).not.toEqual(morning);
  });

  test('a user could have entered every order, and its history leads to its status', async () => {
    const demo = await openDemo({ dialect, orders: 40, now });
    for (const order of await ordersOf(demo)) {
      const history = await demo.api.orders.history({ id: order.id });
      const times = [...history.map(({ at }) => at), now];
      expect(times).toEqual(times.toSorted());
      const steps = history.map(({ changes }) => changes[0]);
      expect([...steps.map(({ from }) => from), order.status]).toEqual([null, ...steps.map(({ to }) => to)]);
      expect(order.completedDate !== null).toBe([6, 7].includes(order.status));

      const again = await demo.as(history[0].user, { dryRun: true }).orders.create({
        type: anOrder.type,
        soldTo: order.soldTo.number,
        shipTo: order.shipTo.name,
        room: order.roomName,
        crop: order.cropName,
        formulation: order.formulation.name,
        rate: order.formulation.level,
        applicationDate: order.applicationScheduledDate,
        applicator: order.applicator?.username,
        validator: order.validator?.username,
        status: order.status === 5 ? 1 : 2,
      });
      for (const key of ['number', 'provider', 'room', 'validationScheduledDate', 'materialOrdersRecommended']) {
        expect(again[key], key).toEqual(key === 'number' ? 100041 : order[key]);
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
