import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { orderTypes } from '../../src/domain/orders/types.ts';
import { alter, americanOrder, anOrder, japaneseOrder } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';
import { fixtureOf } from '../support/order-inputs.ts';
import { holds } from '../support/properties.ts';
import { countsOf, placesOf } from './importing.ts';
import { openOrders, retyped } from './order-sheets.ts';

const pieces = ['=1+1', "'", '007', '1-2', '@x', '"', ',', ';', '|', '\t', '\n', '\r\n', ' ', '\u00A0', '\u200B'];
const more = ['e\u0301', '山田', '🍎', '_x000D_', '<&>', '#1', 'TRUE', '1E5', 'Total', '---', '{"id":1}'];
const awkward = fc.array(fc.constantFrom(...pieces, ...more), { maxLength: 4 }).map((parts) => parts.join(''));
/** Midnight, seconds, and both times that Rome's clocks show 02:30. */
const times = ['2026-09-14', '2026-09-14 00:00', '2026-09-14 23:59:30', '2026-10-25 02:30', '2026-10-25T02:30+01:00'];
const extras = fc.record({
  orderNote: awkward,
  customerPO: awkward,
  contactPhone: awkward,
  applicationDate: fc.constantFrom(...times),
  status: fc.constantFrom(-1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10),
  newNote: awkward.map((text) => `a${text.replace(/[\u00A0\u200B\p{Cc}]|\u0301|_x/gu, '')}z`),
});

onBothDatabases((dialect) => {
  test('an export imports again unchanged, and changed as just those edits', async () => {
    const property = fc.asyncProperty(fc.array(extras, { minLength: 13, maxLength: 13 }), async (drawn) => {
      const { api, database, send, exported, orders } = await openOrders({ dialect });
      for (const [index, type] of orderTypes.entries()) {
        const { status, newNote: _, ...texts } = drawn[index];
        const { id } = await api.orders.create({ ...fixtureOf(type), ...texts, validationDate: undefined });
        if (index % 2 === drawn[0].status % 2) await alter(database, 'orders', id, { status });
      }
      const before = await orders();
      const workbook = await exported('xlsx');
      for (const file of [workbook, await exported('csv')])
        expect(await send(file)).toMatchObject({ unchanged: 13, rows: [] });
      expect(await orders()).toEqual(before);

      const isOpen = ({ status }) => status === 1;
      const changed = await retyped(workbook, (cell) => {
        for (const [index, order] of before.entries()) {
          if (isOpen(order)) cell(index + 2, 'orderNote').value = drawn[index].newNote;
        }
      });
      expect(await send(changed)).toMatchObject({
        committed: true,
        rejected: 0,
        updated: before.filter(isOpen).length,
      });
      expect(await orders()).toEqual(
        before.map((order, index) =>
          isOpen(order) ? { ...order, version: 2, orderNote: drawn[index].newNote } : order,
        ),
      );
      expect(countsOf(await send(changed))).toEqual({ unchanged: 13 });
    });
    await holds(property, { numRuns: dialect === 'sqlite' ? 3 : 1, endOnFailure: true });
  }, 30_000);
});

test("a changed sheet notices a colleague's change, and edits no finished order or status", async () => {
  const { api, database, send, exported, orders } = await openOrders();
  for (let count = 0; count < 5; count++) await api.orders.create(anOrder);
  await alter(database, 'orders', 3, { status: 6 });
  const workbook = await exported('xlsx');
  await api.orders.update({ id: 1, customerPO: 'From a colleague' });
  await api.orders.release({ id: 5 });

  const changed = await retyped(workbook, (cell) => {
    for (const row of [2, 3, 4]) cell(row, 'room').value = 'ca 2';
    cell(5, 'status').value = 'cancelled';
  });
  const report = await send(changed, { skipInvalid: true });
  expect(placesOf(report, 'rejected')).toEqual([
    [2, 'version'],
    [4, 'room'],
    [5, 'status'],
  ]);
  expect(countsOf(await send(changed))).toEqual({ unchanged: 2, rejected: 3 });
  expect((await orders()).slice(0, 2)).toMatchObject([
    { roomName: 'CA 1', customerPO: 'From a colleague' },
    { roomName: 'CA 2', roomVolume: 800 },
  ]);
});

test.each(['Pacific/Kiritimati', 'America/Adak'])(
  "a date cell is the ship-to's clock, on a machine in %s",
  async (zone) => {
    vi.stubEnv('TZ', zone);
    const { api, send, exported, orders } = await openOrders();
    for (const input of [americanOrder, japaneseOrder]) await api.orders.create(input);
    const changed = await retyped(await exported('xlsx'), (cell) => {
      expect(cell(2, 'applicationDate').value).toEqual(new Date('2026-09-14T08:00Z'));
      cell(2, 'applicationDate').value = new Date('2026-12-01T23:30Z');
      cell(3, 'applicationDate').value = new Date('2026-12-01');
    });
    await send(changed);
    vi.unstubAllEnvs();
    expect((await orders()).map((order) => order.applicationScheduledDate)).toEqual([
      '2026-12-01T23:30:00-08:00',
      '2026-12-01T08:00:00+09:00',
    ]);
  },
);
