import { expect, test } from 'vitest';
import { countsOf, fileOf } from '../imports/importing.ts';
import { openOrders } from '../imports/order-sheets.ts';
import { alter, anOrder, refusal, wrongFields } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';
import { archive, finished, liveNumbers } from './support.ts';

const historical = { historical: true };
const rejections = ({ rows }) => rows.filter(({ status }) => status === 'rejected').map(({ message }) => message);

onBothDatabases((dialect) => {
  test("an archived order's number and keys are never used again, and it stays a parent", async () => {
    const company = await openOrders({ dialect });
    const { api, load } = company;
    const past = { ...anOrder, number: 700500, status: 'completed', completedDate: '2026-09-15', externalId: 'A-1' };
    const imported = await load([past], historical);
    await finished(company, { idempotencyKey: 'once' });
    const { id: archiveId } = await archive(api);

    expect(countsOf(await load([past], historical))).toEqual({ unchanged: 1 });
    const inArchive = [expect.stringContaining('Order 700500 is in the archive "old"')];
    expect(rejections(await load([{ ...past, room: 'CA 2' }], historical))).toEqual(inArchive);
    expect(rejections(await load([{ number: 700500, orderNote: 'new' }]))).toEqual(inArchive);
    expect(rejections(await load([{ ...anOrder, room: 'CA 2', externalId: 'A-1' }]))).toEqual(inArchive);
    expect(rejections(await load([{ ...past, number: 9 }], historical))).toEqual([
      expect.stringContaining('Already exists'),
    ]);
    expect(await wrongFields(api.orders.create({ ...anOrder, externalId: 'A-1' }))).toEqual({
      externalId: 'Already exists: it belongs to order 700500, in the archive "old".',
    });
    expect(await wrongFields(api.orders.create({ ...anOrder, idempotencyKey: 'once' }))).toHaveProperty(
      'idempotencyKey',
    );
    expect(await liveNumbers(api)).toEqual([]);

    const second = { sequence: 'SECOND', parentOrderNumber: 700501 };
    const next = await api.orders.create({ ...anOrder, ...second });
    expect(next).toMatchObject({ id: 3, number: 700502 });
    expect(await api.orders.history({ id: next.id })).toHaveLength(1);
    expect(await wrongFields(api.orders.update({ id: next.id, externalId: 'A-1' }))).toHaveProperty('externalId');
    expect(countsOf(await load([{ ...past, ...second, number: 10, externalId: '' }], historical))).toEqual({
      created: 1,
    });

    expect((await refusal(api.imports.undo({ id: imported.id }))).message).toContain('700500 is in the archive "old"');
    await api.archives.restore({ archiveId });
    expect(await api.imports.undo({ id: imported.id })).toMatchObject({ removed: 1 });
  });
});

test('what an archived order refers to cannot be deleted or undone, and no line of parents closes through it', async () => {
  const company = await openOrders();
  const { api, database } = company;
  const rooms = await api.imports.customersAndRooms(
    {},
    { files: [fileOf('rooms.csv', ['Ship to,Room name,Volume,Unit', '200101,CA 9,100,M3'])] },
  );
  const manager = await api.accountManagers.create({ number: '5001', name: 'Mara Example' });
  await api.seasons.create({ name: '2025' });
  const parents = await company.load([anOrder]);
  const child = { sequence: 'SECOND', parentOrderNumber: 100001 };
  const { id } = await finished(company, { ...child, room: 'CA 9', accountManager: '5001' });
  await alter(database, 'orders', id, { season: '2025' });
  await archive(api);

  expect((await refusal(api.accountManagers.remove({ id: manager.id }))).message).toBe('Failed to Delete');
  expect((await refusal(api.seasons.remove({ id: '2025' }))).hint).toBe('The season 2025 holds 1 archived order.');
  for (const { id } of [rooms, parents]) {
    expect(Object.values(await wrongFields(api.imports.undo({ id })))).toEqual(['It is used by archived orders.']);
  }
  const circle = api.orders.update({ id: 1, sequence: 'SECOND', parentOrderNumber: 100002 });
  expect((await wrongFields(circle)).parentOrderNumber).toContain('cannot follow itself');
});
