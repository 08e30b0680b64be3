import { expect, test } from 'vitest';
import { alter, anOrder } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';
import { countsOf, placesOf } from './importing.ts';
import { openOrders } from './order-sheets.ts';

const historical = { historical: true };
const past = { ...anOrder, applicationDate: '2024-09-14', status: 'completed', completedDate: '15.09.2024 17:45' };

onBothDatabases((dialect) => {
  test('a company moves in with its numbers and all twelve statuses, and can take that back', async () => {
    const { api, database, load, orders } = await openOrders({ dialect });
    await api.seasons.create({ name: '2024' });
    await alter(database, 'customers', 1, { enabled: 0 });
    await alter(database, 'rooms', 1, { enabled: 0 });
    await database.write(async (tx) => {
      await tx.updateTable('users').set({ enabled: 0 }).where('username', '=', 'ana@example.com').execute();
      await tx.updateTable('materials').set({ enabled: 0 }).execute();
    });
    const codes = [-1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
    const rows = [
      {
        ...past,
        number: 700500,
        soldTo: 'Obsthof Müller',
        season: '2024',
        sequence: 'SECOND',
        parentOrderNumber: 27,
        validationDate: '',
        'materials.1.material': 'SAMPLE-01',
        'materials.1.quantity': 3,
        materialsUsed: [{ material: 'SAMPLE-01', quantity: 2, batchNumber: '007' }],
      },
      ...codes.map((status, index) => ({ ...past, number: 20 + index, status, completedDate: '' })),
    ];
    const report = await load(rows, historical);
    expect(report.rows.filter(({ status }) => status === 'rejected')).toEqual([]);
    const stored = await orders();
    expect(stored.map(({ status }) => status)).toEqual([...codes, 6]);
    expect(stored.at(-1)).toMatchObject({
      number: 700500,
      season: '2024',
      parentOrderNumber: 27,
      formulation: { name: 'POUCHES', level: 'HIGH' },
      completedDate: '2024-09-15T17:45:00+02:00',
      validationScheduledDate: null,
      calculation: null,
      materialOrdersRecommended: [],
      materialOrdersEdited: [{ number: 'SAMPLE-01', quantityNeeded: 3 }],
      materialOrdersUsed: [{ quantityNeeded: 2, batchNumber: '007' }],
    });
    const mails = await api.mail.page({});
    expect(mails.content.map(({ subject }) => subject)).toEqual([`Import ${report.id} of orders has finished`]);

    expect(countsOf(await load(rows, historical))).toEqual({ unchanged: 13 });
    expect((await api.orders.create({ type: 'STRELLA', soldTo: '200301', room: 'Komora 1' })).number).toBe(700501);
    expect(await api.imports.undo({ id: report.id })).toMatchObject({ removed: 13 });
  });
});

test('a past order is refused for what no order can be, and never overwrites another', async () => {
  const { api, load, orders } = await openOrders();
  await api.orders.create({ ...anOrder, externalId: 'A' });
  const second = { ...past, sequence: 'SECOND' };
  const rows = [
    past,
    { ...past, number: 1, status: '' },
    { ...past, number: 2, status: 'scheduled' },
    { ...past, number: 3, season: '1999' },
    { ...second, number: 4, parentOrderNumber: 3 },
    { ...second, number: 5, parentOrderNumber: 6 },
    { ...second, number: 6, parentOrderNumber: 5 },
    { ...past, number: 7, externalId: 'A' },
    { ...past, number: 900000, room: '' },
    { ...anOrder, number: 100001, status: 'created', room: 'CA 2' },
    { ...second, number: 8, parentOrderNumber: 100001, status: 'completed-device' },
  ];
  expect(placesOf(await load(rows, { ...historical, skipInvalid: true }), 'rejected')).toEqual([
    [2, 'number'],
    [3, 'status'],
    [4, 'completedDate'],
    [5, 'season'],
    [6, 'parentOrderNumber'],
    [7, 'parentOrderNumber'],
    [8, 'parentOrderNumber'],
    [9, 'externalId'],
    [10, 'room'],
    [11, 'room'],
    [11, 'externalId'],
  ]);
  await api.orders.create(anOrder);
  expect((await orders()).map(({ number, status }) => [number, status])).toEqual([
    [8, 4],
    [100001, 1],
    [100002, 1],
  ]);
});
