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
      status: 2,
    });
    await api.orders.create({ ...polishOrder, crop: 'PEAR', applicationDate: '2026-09-15' });
    await api.orders.create({ ...americanOrder, applicationDate: '2026-09-14 23:30' });
    await api.orders.create({ ...japaneseOrder, applicationDate: '2026-09-15 00:30' });
    await api.orders.create(anOrder);
    await alter(database, 'orders', 2, { status: 7, completedDay: '2026-10-01' });
    await alter(database, 'orders', 5, { season: '2025' });

    for (const [filter, ids] of [
      [{}, [1, 2, 3, 4]],
      [{ season: '2025' }, [5]],
      [{ season: 'all', soldTo: 'Obsthof Müller' }, [1, 5]],
      [{ region: 'NAR' }, [3]],
      [{ status: 'scheduled,completed' }, [1, 2]],
      [{ orderTypes: ['HARVISTA'] }, []],
      [{ customer: "sant'anna" }, [1]],
      [{ customer: 'LAKOW' }, [2]],
      [{ shipTo: '200101' }, []],
      [{ providers: ['4103', 'Service North'] }, [2, 3]],
      [{ countries: 'jp,us' }, [3, 4]],
      [{ room: 'komora 1', crop: 'pear' }, [2]],
      [{ applicator: 'Applicator@example.com' }, [1]],
      [{ applicationScheduledTo: '2026-09-14' }, [1, 3]],
      [{ applicationScheduledFrom: '2026-09-15', applicationScheduledTo: '2026-09-15' }, [2, 4]],
      [{ applicationScheduledFrom: '2026-10-01', dateField: 'completed' }, [2]],
    ]) {
      const rows = await everyRow(api.orders.page.all({ region: 'all', sort: { field: 'number' }, ...filter }));
      expect(idsOf(rows), JSON.stringify(filter)).toEqual(ids);
    }
  });

  test('a filter that can match nothing is refused, since an empty list would hide the typo', async () => {
    const { api } = await openCompany({ dialect });
    const backwards = { applicationScheduledFrom: '2026-09-30', applicationScheduledTo: '2026-09-01' };
    const wrong = await wrongFields(api.orders.page({ soldTo: '999', crop: 'KIWI', countries: 'UK' }));
    expect(Object.keys(wrong).sort()).toEqual(['countries', 'crop', 'soldTo']);
    expect(await wrongFields(api.orders.page(backwards))).toHaveProperty('applicationScheduledTo');
    expect(await wrongFields(api.customers.page({ countries: 'UK' }))).toHaveProperty('countries');
  });
});
