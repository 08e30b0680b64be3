import { expect, test } from 'vitest';
import { anOrder, japaneseOrder, openCompany, polishOrder } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';

onBothDatabases((dialect) => {
  async function withOrders() {
    const { api } = await openCompany({ dialect });
    await api.orders.create({ ...anOrder, customerPO: 'PO-7', contactLastname: "O'Neil" });
    await api.orders.create({ ...polishOrder, customerPO: '50%_off! "a\\b"', contactPhone: '+48 48 000 01 23' });
    await api.orders.create({ ...japaneseOrder, contactLastname: '山田' });
    return api;
  }

  test('support finds a record from whatever the caller says', async () => {
    const api = await withOrders();
    for (const [text, expected] of [
      ['100002', 'order 2'],
      ['#100003, 100001', 'order 3, order 1'],
      ['10000', 'order 3, order 2, order 1'],
      ['0000200301', 'customer 3, order 2'],
      ['muller', 'customer 1, order 1'],
      ['LANA Müller', 'customer 1, order 1'],
      ['lakowy', 'customer 3, order 2'],
      ['it-0001', 'customer 1, order 1'],
      ['0473/00 00 01', 'customer 1, order 1'],
      ['48 000 0123', 'order 2'],
      ['Sant’Anna', 'customer 2'],
      ['Orchards, Inc.', 'customer 4'],
      ['po-7', 'order 1'],
      ["o'neil", 'order 1'],
      ['山田', 'order 3'],
      ['弘前', 'customer 5, order 3'],
      ['komora 1', 'room 4'],
      ['%', 'order 2'],
      ['_', 'order 2'],
      ['f!', 'order 2'],
      ['"a\\b"', 'order 2'],
      ['p_-7', ''],
      ['99999999999999999999', ''],
      [' , ', ''],
    ]) {
      const { hits } = await api.search.find({ text });
      expect.soft(hits.map(({ kind, id }) => `${kind} ${id}`).join(', '), text).toBe(expected);
    }
  });

  test('a hit tells itself apart, and a limit says that there are more', async () => {
    const api = await withOrders();
    expect((await api.search.find({ text: '100001' })).hits).toMatchObject([
      { number: 100001, exact: true, title: 'Obsthof Müller · CA 1 · PO-7', statusName: 'CREATED', town: 'Lana' },
    ]);
    const more = async (limit) => (await api.search.find({ text: '10000', limit })).more;
    expect([await more(2), await more(3)]).toEqual([true, false]);
  });
});
