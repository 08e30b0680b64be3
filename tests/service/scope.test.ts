import { expect, test } from 'vitest';
import {
  americanOrder,
  anOrder,
  bytesOf,
  everyRow,
  openCompany,
  polishOrder,
  refusal,
  wrongFields,
} from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';

onBothDatabases((dialect) => {
  /** 100001 is Italian and the applicator's, 100002 Polish, 100003 American. */
  async function withOrders() {
    const company = await openCompany({ dialect });
    for (const order of [{ ...anOrder, applicator: 'applicator@example.com' }, polishOrder, americanOrder]) {
      await company.api.orders.create({ ...order, customerPO: 'PO-7' });
    }
    return company;
  }
  const numbersOf = (rows) => rows.map(({ number }) => number).sort();

  test('each role lists the orders within its reach, starting from its region', async () => {
    const { as } = await withOrders();
    const [italian, polish, american] = [100001, 100002, 100003];
    const everything = [italian, polish, american];
    const reach = {
      admin: [everything, [italian, polish]],
      csr: [everything, [italian, polish]],
      reporter: [everything, [italian, polish]],
      technical: [everything, [italian, polish]],
      coordinator: [[italian, polish]],
      ana: [everything],
      manager: [[polish]],
      planner: [[italian]],
      provider: [[italian]],
      applicator: [[italian]],
    };
    for (const [name, [all, atFirst = all]] of Object.entries(reach)) {
      expect(numbersOf(await everyRow(as(name).orders.page.all({ region: 'all' }))), name).toEqual(all);
      expect(numbersOf((await as(name).orders.page()).content), name).toEqual(atFirst);
    }
  });

  test("a planner gets nothing of another provider's by id", async () => {
    const planner = (await withOrders()).as('planner');
    expect(await planner.orders.idByNumber({ ids: [100001, 100002] })).toEqual([1]);
    for (const call of [
      () => planner.orders.get({ id: 2 }),
      () => planner.orders.history({ id: 2 }),
      () => planner.orders.release({ id: 2 }),
      () => planner.orders.setStatus({ id: 2, status: -1, version: 9 }),
      () => planner.customers.get({ id: 3 }),
      () => planner.customers.find({ reference: '200301' }),
    ]) {
      expect(await refusal(call()), String(call)).toMatchObject({ code: 'not_found' });
    }
  });

  test('nor by list, search or export', async () => {
    const planner = (await withOrders()).as('planner');
    const listed = async (feature, filter = {}) =>
      (await planner[feature].page({ region: 'all', ...filter })).content.map(({ id }) => id).sort();
    expect([await listed('providers'), await listed('customers'), await listed('rooms')]).toEqual([
      [1],
      [1, 2],
      [1, 2, 3],
    ]);
    expect(await listed('orders', { providersIds: [2] })).toEqual([]);
    expect(await listed('orders', { ids: [2], customer: 'Sad' })).toEqual([]);
    expect(await listed('rooms', { customersIds: [3] })).toEqual([]);

    const found = async (text) => numbersOf((await planner.search.find({ text })).hits);
    for (const text of ['100002', '200301', 'Łąkowy', 'Komora']) expect(await found(text), text).toEqual([]);
    expect([await found('PO-7'), await found('1000')]).toEqual([[100001], [100001]]);

    const file = await planner.exports.orders({ format: 'csv', region: 'all' });
    expect([file.count, String(await bytesOf(file)).match(/\b10000\d\b/g)]).toEqual([1, ['100001']]);
  });

  test('nor by naming it in a new order', async () => {
    const planner = (await withOrders()).as('planner');
    const wrong = (input) => wrongFields(planner.orders.create({ ...anOrder, ...input }));
    expect(await wrong(polishOrder)).toEqual({ soldTo: expect.stringContaining('There is no customer "200301"') });
    expect(await wrong({ provider: '4103' })).toEqual({ provider: expect.stringContaining('There is no provider') });
    expect(await wrong({ room: { id: 4 } })).toEqual({ room: expect.stringContaining('There is no room') });
    expect(await wrong({ sequence: 'SECOND', parentOrderNumber: 100002 })).toEqual({
      parentOrderNumber: 'Invalid order number',
    });
  });

  test('only admins see room numbers', async () => {
    const { as, database } = await openCompany({ dialect });
    await database.write((tx) => tx.updateTable('rooms').set({ number: 77 }).where('id', '=', 1).execute());
    const numberFor = async (name) => (await as(name).rooms.page({ name: 'CA 1' })).content[0].number;
    expect([await numberFor('csr'), await numberFor('planner')]).toEqual([77, null]);
  });
});
