import ExcelJS from 'exceljs';
import { expect, test } from 'vitest';
import { anOrder } from '../support/company.ts';
import { countsOf, fileOf, loaderOf, placesOf, plantsOf, reportOf } from './importing.ts';
import { openOrders } from './order-sheets.ts';

const sapFile = (api, name, lines) =>
  reportOf(api.imports.customersAndRooms({ partial: true }, { files: [fileOf(`${name}.csv`, lines)] }));

test('text that a spreadsheet program took for a long number is rejected in any column', async () => {
  const company = await openOrders();
  const { api, load, send } = company;
  const kna1 = ['KUNNR;NAME1;LAND1;KTOKD;TELF1', '1,00101E+05;A;IT;Z001;2E1', '7;B;IT;Z001;3,90473E+11'];
  expect(placesOf(await sapFile(api, 'kna1-cust data', kna1), 'rejected')).toEqual([[3, 'TELF1']]);
  const contacts = ['Customer,Phone,Customer PO', '200101,1,4.5E+11', '200102,3.90473E+11,'];
  expect(placesOf(await loaderOf(company, 'contacts')(contacts), 'rejected')).toEqual([
    [2, 'Customer PO'],
    [3, 'Phone'],
  ]);
  const line = { 'materials.1.material': 'SAMPLE-01', 'materials.1.quantity': 2, 'materials.1.batchNumber': '2E+12' };
  expect(placesOf(await load([{ ...anOrder, ...line, externalId: '1.23457E+11' }]), 'rejected')).toEqual([
    [2, 'externalId'],
    [2, 'materials.1.batchNumber'],
  ]);

  // A workbook keeps 15 digits of a number: 1234567890123456789 was typed in the last row.
  const workbook = new ExcelJS.Workbook();
  const ids = [123456789012345, '1234567890123450000', 1234567890123450000];
  const rows = ids.map((id) => [...Object.values(anOrder), id]);
  workbook.addWorksheet('Orders').addRows([[...Object.keys(anOrder), 'customerPO'], ...rows]);
  const report = await send(fileOf('orders.xlsx', Buffer.from(await workbook.xlsx.writeBuffer())));
  expect(placesOf(report, 'rejected')).toEqual([[4, 'customerPO']]);
  const json = `${JSON.stringify(anOrder).slice(0, -1)},"customerPO":1234567890123450000}`;
  expect(countsOf(await send(fileOf('orders.ndjson', [json])))).toEqual({ created: 1 });
});

test('text that only looks like a rounded number can be imported, and comes back from an export', async () => {
  const { load, send, orders, exported } = await openOrders();
  const refused = await load([{ ...anOrder, customerPO: '1E+5' }]);
  expect(refused.rows[0].message).toContain("put an apostrophe before it: '1E+5");
  await load(['12E45', '1E5', "'1E+5", "''2E+5"].map((customerPO) => ({ ...anOrder, customerPO })));
  await send(fileOf('orders.ndjson', [JSON.stringify({ ...anOrder, customerPO: '3.5E+7' })]));
  expect((await orders()).map(({ customerPO }) => customerPO)).toEqual(['12E45', '1E5', '1E+5', "'2E+5", '3.5E+7']);
  for (const format of ['csv', 'xlsx']) expect(countsOf(await send(await exported(format)))).toEqual({ unchanged: 5 });
});

test("a country's sales organization is SAP's, however it was typed", async () => {
  const { api } = await openOrders();
  await api.countries.update({ id: 'IT', salesOrg: '0100' });
  await sapFile(api, 'knvv-plant', ['KUNNR,VKORG,VWERK', '200101,0900,4101', '200101,0100,4103']);
  expect(plantsOf(await api.customers.find({ reference: '200101' }))).toContain('4103 (default)');
});

test('in a file without names, a phone finds the contact that has one', async () => {
  const company = await openOrders();
  await company.api.contacts.create({ customer: '200101', lastname: 'Rossi', phone: '0473 1' });
  const report = await loaderOf(company, 'contacts')(['Customer,Phone,Customer PO', '200101,0473 1,PO-7']);
  expect(countsOf(report)).toEqual({ updated: 1 });
});
