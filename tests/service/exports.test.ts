import { parse } from 'csv-parse/sync';
import excel from 'exceljs';
import { expect, test } from 'vitest';
import { anOrder, bytesOf, japaneseOrder, openCompany, refusal } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';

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
    expect(await refusal(api.exports.orders({ format: 'csv' }))).toMatchObject({ code: 'not_found' });
    const csv = await bytesOf(await api.exports.orders({ format: 'csv', allowEmpty: true }));
    expect(parse(csv, { bom: true }).map(([first]) => first)).toEqual(['Order number']);
  });
});
