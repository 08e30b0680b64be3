import { parse } from 'csv-parse/sync';
import excel from 'exceljs';
import { expect, test } from 'vitest';
import { alter, anOrder, bytesOf, japaneseOrder, openCompany, refusal } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';
import { copies } from '../support/order-copies.ts';
import { cellsOf, csvRows } from './reading.ts';

onBothDatabases((dialect) => {
  test('an export covers every region, and its cells read back as they were entered', async () => {
    const { api } = await openCompany({ dialect });
    await api.orders.create({ ...anOrder, shipTo: '200102', room: '007', orderNote: '=1+1', status: 2 });
    await api.orders.create({ ...japaneseOrder, orderNote: 'Gate "2",\nthen left' });

    const file = await api.exports.orders({ format: 'xlsx' });
    const [sheet] = (await new excel.Workbook().xlsx.load(await bytesOf(file))).worksheets;
    const cells = (header) =>
      sheet
        .getColumn(sheet.getRow(1).values.indexOf(header))
        .values.slice(2)
        .map((value) => value?.richText?.[0].text ?? value);
    const expected = {
      'Order number': ['100001', '100002'],
      Status: ['READY TO WORK', 'CREATED'],
      'Ship to': ["Magazzino Sant'Anna", '見本りんご農園'],
      Room: ['007', '第1冷蔵庫'],
      Volume: [415.25, 500],
      'Dose basis': ['sample', 'sample'],
      // A cell has no zone: it shows the clock of the room.
      'Application date': [new Date('2026-09-14T08:00Z'), new Date('2026-09-14T08:00Z')],
      Note: ['=1+1', 'Gate "2",\nthen left'],
    };
    expect(Object.fromEntries(Object.keys(expected).map((header) => [header, cells(header)]))).toEqual(expected);
    expect([file.count, cells('Postal code')[0]]).toEqual([2, '00118']);

    const csv = await bytesOf(await api.exports.orders({ format: 'csv' }));
    expect(parse(csv, { columns: true, bom: true })).toMatchObject([
      { Volume: '415.25', Note: "'=1+1" },
      { Room: '第1冷蔵庫', Note: 'Gate "2",\nthen left' },
    ]);
  });

  test('an export of nothing is refused unless it is asked for', async () => {
    const { api } = await openCompany({ dialect });
    expect(await refusal(api.exports.orders({ format: 'csv' }))).toMatchObject({
      code: 'not_found',
      message: 'No orders to export, the list is empty',
    });
    const csv = await bytesOf(await api.exports.orders({ format: 'csv', allowEmpty: true }));
    expect(parse(csv, { bom: true }).map(([first]) => first)).toEqual(['Order number']);
  });

  test('a season has each order exactly once, as it was at the start, while others write', async () => {
    const company = await openCompany({ dialect });
    const { api, database } = company;
    await api.orders.create({ ...anOrder, customerPO: 'before' });
    await copies(1200)(company);

    const { body, count } = await api.exports.orders({ season: 'CURRENT', format: 'csv' });
    const chunks = [];
    for await (const chunk of body) {
      if (chunks.push(chunk) > 1) continue;
      // The export cannot run far ahead of its reader, so these orders are still to come.
      await database.write(async (tx) => {
        await tx.updateTable('orders').set({ number: 7 }).where('number', '=', 101150).execute();
        await tx.updateTable('orders').set({ number: 200000 }).where('number', '=', 100001).execute();
        await tx.updateTable('orders').set({ season: 'OLD' }).where('number', '=', 101199).execute();
        await tx
          .updateTable('orders')
          .set({ details: '{"customerPO":"after"}' })
          .where('number', '>', 101100)
          .execute();
      });
    }
    const rows = parse(Buffer.concat(chunks), { columns: true, bom: true });
    const expected = Array.from({ length: 1200 }, (_, index) => [String(100001 + index), 'before']);
    expect([count, cellsOf(rows, 'Order number', 'Customer PO')]).toEqual([1200, expected]);
  });

  test("an archive's orders are exported with the names that they had", async () => {
    const { api, as, database } = await openCompany({ dialect });
    await api.orders.create(anOrder);
    await api.orders.create({ ...anOrder, room: 'CA 2' });
    await alter(database, 'orders', 1, { status: 6 });
    await api.archives.create({ archiveName: 'Old', providers: ['4101'] });
    await alter(database, 'customers', 1, { name: 'Renamed', payerName: 'New payer' });

    const exported = async (input) =>
      cellsOf(await csvRows(api.exports.orders({ ...input, format: 'csv' })), 'Order number', 'Sold to', 'Payer name');
    expect(await exported({ archive: 'old' })).toEqual([['100001', 'Obsthof Müller', '']]);
    expect(await exported({})).toEqual([['100002', 'Renamed', 'New payer']]);
    expect(await refusal(api.exports.orders({ archive: 'Older' }))).toMatchObject({ errors: [{ field: 'archive' }] });
    expect(await refusal(as('planner').exports.orders({ archive: 'Old' }))).toMatchObject({ code: 'forbidden' });
  });
});

test("the spec's links take 15 days and 2,000 orders, and our own route takes more", async () => {
  const company = await openCompany();
  const { api, database } = company;
  await api.orders.create(anOrder);
  await copies(2001)(company);
  await alter(database, 'orders', 1, { providerId: 2 });
  const { url, tokenOf } = await company.serve();
  const token = await tokenOf('csr');
  const get = (path) => fetch(`${url}${path}${path.includes('?') ? '&' : '?'}token=${token}`);
  const days = (from, to) => `providerIds=2&applicationScheduledFrom=${from}&applicationScheduledTo=${to}`;

  const ads = await get(`/export/ads/xlsx?${days('2026-09-14', '2026-09-28')}`);
  const [sheet] = (await new excel.Workbook().xlsx.load(await ads.arrayBuffer())).worksheets;
  expect([sheet.name, sheet.getColumn(1).values.slice(1)]).toEqual(['orders-ads', ['Order number', '100001']]);
  for (const query of [days('2026-09-14', '2026-09-29'), 'applicationScheduledTo=2026-09-14', 'period=last-month']) {
    const answer = await get(`/export/orders/xlsx?${query}`);
    expect([answer.status, (await answer.json()).message], query).toEqual([422, expect.stringContaining('15 days')]);
  }

  const over = await get('/export/orders/xlsx?type=1');
  expect([over.status, (await over.json()).message]).toEqual([422, expect.stringContaining('limit is 2,000')]);
  const stats = await fetch(`${url}/ws/exportstats/types/1`, { headers: { 'x-token-access': token } });
  expect(await stats.json()).toMatchObject([{ status: 4, count: 2001, nbOrderProcessed: 0, link: null }]);

  const most = await get('/export/orders/xlsx?providerIds=1&type=5');
  await most.arrayBuffer();
  expect([most.status, most.headers.get('x-record-count')]).toEqual([200, '2000']);
  expect(await csvRows(api.exports.orders({ type: 'ads', format: 'csv' }))).toHaveLength(2001);
});
