import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anOrder, japaneseOrder, openCompany, polishOrder } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';
import { holds } from '../support/properties.ts';

async function found(api, text, limit) {
  const { hits } = await api.search.find({ text, limit });
  return hits.map(({ kind, id }) => `${kind} ${id}`).join(', ');
}

/** Customers in Italy, with ids from 6, whose names are already folded. */
function addCustomers(database, names) {
  const common = { type: 3, enabled: 1, region: 1, countryCode: 'IT' };
  const rows = names.map((name) => ({ ...common, name, nameKey: name, searchKey: name }));
  return database.write((tx) => tx.insertInto('customers').values(rows).execute());
}

onBothDatabases((dialect) => {
  async function withOrders() {
    const { api } = await openCompany({ dialect });
    await api.orders.create({ ...anOrder, customerPO: 'PO-7', contactLastname: "O'Neil" });
    await api.orders.create({ ...polishOrder, customerPO: '50%_off! "a\\b"', contactPhone: '+48 48 000 01 23' });
    await api.orders.create({ ...japaneseOrder, contactLastname: '山田' });
    await api.contacts.create({ customer: '200301', firstname: 'Zofia', lastname: 'Wójcik', phone: '022 555 01 77' });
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
      ['+39 0473 000001', 'customer 1, order 1'],
      ['0039473000001', 'customer 1, order 1'],
      ['39 0473 000001', 'customer 1, order 1'],
      ['0048 (48) 000-01-23', 'order 2'],
      ['048 000 01 23', 'order 2'],
      ['+48 22 555 0177', 'customer 3, order 2'],
      ['100003 100001', 'order 3, order 1'],
      ['200101, 100002', 'order 2, customer 1, order 1'],
      ['wojcik', 'customer 3, order 2'],
      ['grojec zof', 'customer 3, order 2'],
      ['zofia lana', ''],
      ['ull obst', 'customer 1, order 1'],
      ['見本', 'customer 5, order 3'],
      ['農園 見本', 'customer 5, order 3'],
      ['園', 'customer 5, order 3'],
      ['ＰＯ－７', 'order 1'],
      ['muller ca 2', 'room 2'],
      ['1 komora', 'room 4'],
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
      expect.soft(await found(api, text), text).toBe(expected);
    }
  });

  test("a hit shows its order, and a customer's whole name is not read as a contact's", async () => {
    const { api } = await openCompany({ dialect });
    const order = await api.orders.create({ ...anOrder, customerPO: 'PO-7' });
    expect((await api.search.find({ text: '100001' })).hits).toMatchObject([
      { title: 'Obsthof Müller · CA 1 · PO-7', date: order.applicationScheduledDate, town: 'Lana', exact: true },
    ]);
    await api.contacts.create({ customer: '200301', firstname: 'Obsthof', lastname: 'Müller' });
    expect(await found(api, 'muller obsthof')).toBe('customer 1, order 1, customer 3');
    expect(await found(api, 'obsthof muller')).toBe('customer 1, order 1');
  });

  test('a whole PO beats a longer one, and each customer comes with its latest orders', async () => {
    const { api } = await openCompany({ dialect });
    for (const customerPO of ['PO-7', 'PO-70', 'PO-71', 'X']) await api.orders.create({ ...anOrder, customerPO });
    await api.orders.create(polishOrder);
    expect(await found(api, 'po-7')).toBe('order 1, order 3, order 2');
    expect(await found(api, '200 01')).toBe('');
    expect(await found(api, '200')).toBe(
      'customer 2, customer 1, order 4, order 3, order 2, customer 3, order 5, order 1',
    );
    await api.orders.update({ id: 1, customerPO: 'Mended' });
    expect([await found(api, 'po-7'), await found(api, 'mended')]).toEqual(['order 3, order 2', 'order 1']);
  });

  test('after a typo it suggests the nearest name, but only one within reach', async () => {
    const { api, as } = await openCompany({ dialect });
    for (const [text, name] of [
      ['muler', 'Obsthof Müller'],
      ['mueller', 'Obsthof Müller'],
      ['obsthfo nuller', 'Obsthof Müller'],
      ['lana mulelr', 'Obsthof Müller'],
      ['laokwy', 'Sad Łąkowy'],
      ['magasino', "Magazzino Sant'Anna"],
      ['見本りんこ', '見本りんご農園'],
      ['yakima muler', null],
      ['zzzz', null],
      ['200109', null],
      ['muller', null],
    ]) {
      expect.soft((await api.search.find({ text })).suggestion, text).toBe(name);
    }
    for (const text of ['laokwy', 'lakowy', 'komora']) {
      expect(await as('planner').search.find({ text })).toEqual({ hits: [], more: false, suggestion: null });
    }
    expect((await as('manager').search.find({ text: 'laokwy' })).suggestion).toBe('Sad Łąkowy');
  });

  test('a suggestion covers every name that fits as well, and a PO needs no dash', async () => {
    const { api, database } = await openCompany({ dialect });
    await addCustomers(database, ['hof zanotelli', 'frutticola zanotelli']);
    for (const [text, name] of [
      ['zanoteli', 'zanotelli'],
      ['frutticola zanoteli', 'frutticola zanotelli'],
    ]) {
      expect((await api.search.find({ text })).suggestion).toBe(name);
    }
    await api.orders.create({ ...anOrder, customerPO: 'PO-82410' });
    expect(await found(api, 'po82410')).toBe('order 1');
  });

  test('the index finds exactly what reading every name would', async () => {
    const { api, database } = await openCompany({ dialect });
    const word = (maxLength) => fc.string({ unit: fc.constantFrom(...`qx'"\\%_*:&!見𠮷ж`), minLength: 1, maxLength });
    const names = fc.sample(word(12), { numRuns: 300, seed: 1 });
    await addCustomers(database, names);
    const property = fc.asyncProperty(fc.array(word(4), { minLength: 1, maxLength: 2 }), async (words) => {
      const { hits } = await api.search.find({ text: words.join(' '), limit: 1000 });
      const expected = names.filter((name) => words.every((part) => name.includes(part)));
      const ours = hits.filter(({ kind, id }) => kind === 'customer' && id > 5);
      expect(ours.map(({ title }) => title).sort()).toEqual(expected.sort());
    });
    await holds(property, { numRuns: 40 });
  });

  test('text that thousands hold is found as surely as a rare one', async () => {
    const { api, as, database } = await openCompany({ dialect });
    await api.orders.create(anOrder);
    await addCustomers(
      database,
      Array.from({ length: 2100 }, (_, index) => `hof muller ${index}`),
    );
    expect((await api.search.find({ text: 'muller', limit: 5000 })).hits).toHaveLength(2102);
    expect(await found(as('planner'), 'muller')).toBe('customer 1, order 1');
    expect(await api.orders.allIds({ customer: 'müller' })).toEqual([1]);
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
