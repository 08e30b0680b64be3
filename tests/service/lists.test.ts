import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  alter,
  americanOrder,
  anOrder,
  everyRow,
  japaneseOrder,
  openCompany,
  polishOrder,
  refusal,
  wrongFields,
} from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';
import { openDemo } from '../support/demo.ts';
import { holds } from '../support/properties.ts';

const idsOf = (rows) => rows.map(({ id }) => id);

onBothDatabases((dialect) => {
  test('following the cursor gives each row once, whatever the sort and the size of a page', async () => {
    const { api, database } = await openDemo({ dialect, orders: 40 });
    await database.write(async (tx) => {
      await tx.updateTable('orders').set({ applicationAt: null }).where('id', '<', 9).execute();
      await tx.updateTable('rooms').set({ number: null }).where('id', '<', 30).execute();
      await tx.updateTable('customers').set({ number: null }).where('id', '<', 9).execute();
    });
    const sorts = {
      orders: ['applicationScheduledDate', 'number', 'status', 'type', 'soldToName', 'shipToName'],
      customers: ['name', 'number', 'country'],
      rooms: ['number', 'name', 'volume', 'customer'],
      providers: ['name', 'plant'],
    };
    for (const [feature, fields] of Object.entries(sorts)) {
      const pages = fc.integer({ min: 2, max: 7 });
      for (const field of fields) {
        const property = fc.asyncProperty(fc.constantFrom('asc', 'desc'), pages, async (dir, pageCount) => {
          const list = { region: 'all', sort: { field, dir } };
          const whole = await api[feature].page({ ...list, pageSize: 1000 });
          const pageSize = Math.ceil(whole.totalElements / pageCount);
          const seen = [];
          for (let page = { next: undefined }; page.next !== null; seen.push(...page.content)) {
            page = await api[feature].page({ ...list, pageSize, after: page.next, total: 'none' });
          }
          expect(idsOf(seen)).toEqual(idsOf(whole.content));
          expect(new Set(idsOf(seen)).size).toBe(whole.totalElements);
        });
        await holds(property, { numRuns: 3 });
      }
    }
  });

  test('a whole list comes from one snapshot, and a total can be capped', async () => {
    const { api, database } = await openDemo({ dialect, orders: 1050 });
    const seen = [];
    for await (const batch of api.orders.page.all({ region: 'all', season: 'all' })) {
      seen.push(...idsOf(batch));
      await alter(database, 'orders', batch[0].id, { applicationAt: '2001-01-01T00:00:00.000Z' });
    }
    expect([seen.length, new Set(seen).size]).toEqual([1050, 1050]);
    expect(await api.orders.page({ region: 'all', season: 'all', total: 'capped' })).toMatchObject({
      totalElements: 1000,
      totalCapped: true,
    });
  });

  test('pages count from 1, names sort without their accents, and a cursor fits only its own sort', async () => {
    const { api } = await openCompany({ dialect });
    const page = await api.customers.page({ region: 'all', page: 2, pageSize: 2 });
    expect(page).toMatchObject({ totalElements: 5, content: [{ name: 'Orchards, Inc.' }, { name: 'Sad Łąkowy' }] });
    for (const wrong of [{ after: page.next, sort: { field: 'number' } }, { after: 'nonsense' }]) {
      expect(await wrongFields(api.customers.page(wrong))).toHaveProperty('after');
    }
    expect(Object.keys(await wrongFields(api.customers.page({ page: 0, pageSize: 1001 })))).toEqual([
      'page',
      'pageSize',
    ]);
  });

  test('filters narrow the orders, and a day is a day where the room is', async () => {
    const { api, database } = await openCompany({ dialect });
    await api.orders.create({
      ...anOrder,
      shipTo: '200102',
      room: '007',
      applicator: 'applicator@example.com',
      externalId: 'Ab-1',
      status: 2,
    });
    await api.orders.create({ ...polishOrder, crop: 'PEAR', applicationDate: '2026-09-15' });
    await api.orders.create({
      ...americanOrder,
      applicationDate: '2026-09-14 23:30',
      isStrella: true,
      isFoc: true,
      approvedBy: 'Eva',
    });
    await api.orders.create({ ...japaneseOrder, applicationDate: '2026-09-15 00:30' });
    await api.orders.create(anOrder);
    await alter(database, 'orders', 2, { status: 7, completedDay: '2026-10-01' });
    await api.seasons.create({ name: 'Harvest 2025' });
    await api.accountManagers.create({ number: '77', name: 'Eva Rossi' });
    await alter(database, 'orders', 5, { season: 'Harvest 2025' });
    await alter(database, 'orders', 3, { status: 6, emailSent: 1, accountManagerId: 1, parentOrderNumber: 100001 });
    await alter(database, 'orders', 4, { specialProcess: 'DROP_OFF', switches: '<isStrellaInstallationChecked>' });

    for (const [filter, ids] of [
      [{}, [1, 2, 3, 4]],
      [{ season: 'harvest 2025' }, [5]],
      [{ season: 'all', soldTo: 'Obsthof Müller' }, [1, 5]],
      [{ region: 'NAR' }, [3]],
      [{ status: 'scheduled,completed' }, [1, 2, 3]],
      [{ orderTypes: ['HARVISTA'] }, []],
      [{ customer: "sant'anna" }, [1]],
      [{ customer: 'LAKOW' }, [2]],
      [{ shipTo: '200101' }, []],
      [{ providers: ['4103', 'Service North'] }, [2, 3]],
      [{ countries: 'jp,us' }, [3, 4]],
      [{ room: 'komora 1', crop: 'pear' }, [2]],
      [{ applicator: 'Applicator@example.com' }, [1]],
      [{ validator: 'ana@example.com' }, [1]],
      [{ accountManagers: ['eva rossi'] }, [3]],
      [{ accountManagers: [{ id: 1 }], status: [6] }, [3]],
      [{ specialProcess: 'drop-off' }, [4]],
      [{ additionalInformations: ['foc', 'isStrellaInstallationChecked'] }, [3, 4]],
      [{ additionalInformations: ['isStrella'] }, [3]],
      [{ otherProducts: 'strella,actimist' }, [3]],
      [{ otherProducts: 'strella', additionalInformations: 'strella-installation-checked' }, []],
      [{ emailSent: true }, [3]],
      [{ emailSent: false }, [2]],
      [{ externalId: 'Ab-1' }, [1]],
      [{ externalId: 'Ab' }, []],
      [{ parentOrderNumber: 100001 }, [3]],
      [{ providersIds: [1, 2], soldToId: 1, shipToId: 2, cropId: 1, roomId: 3, region: 1 }, [1]],
      [{ soldTo: '200101', soldToId: 3 }, []],
      [{ applicationScheduledFrom: '', status: [], specialProcess: null }, [1, 2, 3, 4]],
      [{ applicationScheduledTo: '2026-09-14' }, [1, 3]],
      [{ applicationScheduledFrom: '2026-09-15', applicationScheduledTo: '2026-09-15' }, [2, 4]],
      [{ applicationScheduledFrom: '2026-10-01', dateField: 'completed' }, [2]],
    ]) {
      const rows = await everyRow(api.orders.page.all({ region: 'all', sort: { field: 'number' }, ...filter }));
      expect(idsOf(rows), JSON.stringify(filter)).toEqual(ids);
      expect(await api.orders.allIds({ region: 'all', ...filter }), JSON.stringify(filter)).toEqual(ids);
    }
  });

  test("a period is read on each order's own clock", async () => {
    // Sunday 31 May 2026, 22:30 in Lana and 13:30 in Yakima, is Monday 1 June, 05:30 in Hirosaki.
    const { api, database } = await openCompany({ dialect, clock: () => new Date('2026-05-31T20:30:00Z') });
    expect(await api.orders.allIds({ period: 'today' })).toEqual([]);
    for (const [order, applicationDate] of [
      [anOrder, '2026-05-31 00:00'],
      [anOrder, '2026-06-01 00:00'],
      [anOrder, '2026-05-24 23:59'],
      [americanOrder, '2026-05-31 23:59'],
      [americanOrder, '2026-04-30 23:59'],
      [japaneseOrder, '2026-05-31 23:59'],
      [japaneseOrder, '2026-06-01 00:00'],
      [japaneseOrder, '2026-06-07 23:59'],
    ]) {
      await api.orders.create({ ...order, applicationDate });
    }
    await alter(database, 'orders', 3, { completedDay: '2026-05-31' });
    const within = (period, dateField) => api.orders.allIds({ region: 'all', period, dateField });
    expect(await within('today')).toEqual([1, 4, 7]);
    expect(await within('thisWeek')).toEqual([1, 4, 7, 8]);
    expect(await within('this-month')).toEqual([1, 3, 4, 7, 8]);
    expect(await within('last-month')).toEqual([5, 6]);
    expect(await within('today', 'completed')).toEqual([3]);
  });

  test('all ids stay within reach, and only admins filter by the mailed checklist', async () => {
    const { api, as } = await openCompany({ dialect });
    for (const order of [anOrder, polishOrder]) await api.orders.create(order);
    expect(await as('planner').orders.allIds({ region: 'all' })).toEqual([1]);
    expect(await as('manager').orders.allIds({ ids: [1, 2] })).toEqual([2]);
    expect(await as('csr').orders.allIds({ emailSent: false })).toEqual([]);
    expect(await refusal(as('coordinator').orders.page({ emailSent: false }))).toMatchObject({ code: 'forbidden' });
  });

  test('a filter that can match nothing is refused, since an empty list would hide the typo', async () => {
    const { api } = await openCompany({ dialect });
    const backwards = { applicationScheduledFrom: '2026-09-30', applicationScheduledTo: '2026-09-01' };
    const wrong = await wrongFields(api.orders.page({ soldTo: '999', crop: 'KIWI', countries: 'UK' }));
    expect(Object.keys(wrong).sort()).toEqual(['countries', 'crop', 'soldTo']);
    expect(await wrongFields(api.orders.page(backwards))).toHaveProperty('applicationScheduledTo');
    expect(await wrongFields(api.orders.page({ ...backwards, period: 'today' }))).toHaveProperty('period');
    await api.seasons.create({ name: '2025' });
    expect(
      await wrongFields(api.orders.page({ season: '2052', validator: 'x@example.com', accountManagers: '9' })),
    ).toEqual({
      season: 'There is no season "2052". Give CURRENT, 2025 or all.',
      validator: expect.any(String),
      accountManagers: expect.any(String),
    });
    expect(await wrongFields(api.customers.page({ countries: 'UK' }))).toHaveProperty('countries');
  });
});

test("another region than a coordinator's own is refused, except in the catalogue", async () => {
  const { api, as } = await openCompany();
  await api.orders.create(anOrder);
  const { orders, customers, rooms, planning, countries } = as('coordinator');
  for (const list of [orders.page, customers.page, rooms.page, planning.providers]) {
    expect(await refusal(list({ region: 'NAR' }))).toMatchObject({
      code: 'forbidden',
      message: 'The role coordinator reaches only its own region, EMEA, and not NAR.',
    });
  }
  for (const region of ['EMEA', 'all', undefined]) expect(await orders.allIds({ region })).toEqual([1]);
  expect((await countries.page({ region: 'NAR' })).content.map(({ code }) => code)).toContain('US');
});
