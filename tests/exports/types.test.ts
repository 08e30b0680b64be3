import { expect, test } from 'vitest';
import { openCompanyCli } from '../support/cli.ts';
import { alter, anOrder, openCompany, refusal } from '../support/company.ts';
import { cellsOf, csvRows } from './reading.ts';

const line = (material, quantity, batchNumber) => ({ material, quantity, batchNumber });
const byHand = { ...anOrder, formulation: 'SMARTTABS', rate: null, materials: [line('SAMPLE-05', 47, 'P-1')] };

/** 100001 recorded what it used, 100002 ended with a checklist, 100003 has no materials and 100004 is open. */
async function withBills() {
  const company = await openCompany();
  const { api, database } = company;
  const pass = { seasonPass: '40000052', seasonPassFrom: '2026-09-01', seasonPassTo: '2026-09-14' };
  await alter(database, 'customers', 1, { ...pass, payerName: 'Co-op', payerNumber: '0900' });
  await api.orders.create({ ...byHand, type: 'SMARTFRESH_SELF_APPLICATION', validator: null, customerPO: '007' });
  const materials = [line('SAMPLE-05', 40, 'B-1'), line('SAMPLE-06', 3, 'B-2')];
  await api.orderActions.selfComplete({ id: 1, materials });
  await api.orders.create({ ...byHand, room: 'CA 2', applicationDate: '2026-09-15 08:00' });
  await api.orders.create({ type: 'STRELLA', soldTo: '200101', room: 'CA 1', crop: 'APPLE' });
  await api.orders.create({ ...byHand, shipTo: '200102', room: '007' });
  const completed = { completedAt: '2026-09-15T22:30:00.000Z', completedOffset: 120 };
  await alter(database, 'orders', 2, { status: 6, ...completed, details: '{"isFoc":true,"payerName":"Own"}' });
  await alter(database, 'orders', 3, { status: 7 });
  return { ...company, rows: (input) => csvRows(api.exports.orders({ ...input, format: 'csv' })) };
}

test('invoicing and SAP have a row a material of the completed orders, and the other types a row an order', async () => {
  const { rows } = await withBills();
  for (const type of ['invoicing', 'sap', 2, 4]) {
    const found = await rows({ type });
    expect(cellsOf(found, 'Order number', 'Material number', 'Quantity used', 'Quantity source', 'Batch')).toEqual([
      ['100001', 'SAMPLE-05', '40', 'recorded', 'B-1'],
      ['100001', 'SAMPLE-06', '3', 'recorded', 'B-2'],
      ['100002', 'SAMPLE-05', '47', 'as planned', 'P-1'],
      ['100003', '', '', '', ''],
    ]);
    const billing = ['Plant', 'Sold to number', 'Customer PO', 'Payer number', 'Free of charge', 'Season pass'];
    expect(cellsOf(found.slice(1, 3), ...billing, 'Dose basis')).toEqual([
      ['4101', '200101', '007', '0900', '', '40000052', 'sample'],
      ['4101', '200101', '', '', 'yes', '', 'sample'],
    ]);
    expect(found[2]['Completion date']).toBe('2026-09-16 00:30:00');
  }
  const open = await rows({ type: 'invoicing', status: 'created' });
  expect(cellsOf(open, 'Order number', 'Quantity planned', 'Quantity used')).toEqual([['100004', '47', '']]);

  for (const type of ['all', 'syracuse', 'ads', 0, 1, 5]) {
    const found = await rows({ type });
    expect(cellsOf(found, 'Order number', 'Dose basis').join(' ')).toBe(
      '100001,sample 100002,sample 100003, 100004,sample',
    );
    expect(found[0]['Materials used']).toMatch(/^40 × .* \(batch B-1\); 3 × .* \(batch B-2\)$/);
  }
});

test('only admins have the technical export, and the others get Syracuse unless they choose', async () => {
  const { api, as } = await openCompany();
  await api.orders.create(anOrder);
  const nameFor = async (user, type) => {
    const file = await as(user).exports.orders({ type, format: 'csv' });
    await csvRows(file);
    return file.name;
  };
  expect([await nameFor('csr'), await nameFor('reporter')]).toEqual(['orders.csv', 'orders-syracuse.csv']);
  for (const user of ['coordinator', 'planner', 'reporter', 'technical']) {
    for (const call of [nameFor(user, 'all'), as(user).exports.ordersLink({ type: 0 })].map(refusal)) {
      expect(await call).toMatchObject({ code: 'forbidden', hint: expect.stringContaining('syracuse') });
    }
  }
});

test('a setting replaces the columns of a type, and is checked when it is set', async () => {
  const { api, planner } = await openCompanyCli();
  await api.orders.create({ ...anOrder, customerPO: 'PO-7' });
  const set = (type, value) => planner(['settings', 'set', `exports.columns.${type}`, value]);
  const wrong = {
    'number,soldToNumbr': 'Did you mean soldToNumber?',
    'number,batch': 'batch belongs to a material',
    'number,materials': 'add doseBasis',
    'number=A,crop=A': 'A is there twice',
    'number=': 'The header of number',
    ',': 'Give 1 to 200 columns',
  };
  for (const [value, message] of Object.entries(wrong)) {
    expect(await set('ads', value), value).toMatchObject({ code: 3, stderr: expect.stringContaining(message) });
  }

  expect((await set('ads', 'customerpo = BSTKD, number')).code).toBe(0);
  const exported = () => csvRows(api.exports.orders({ type: 'ads', format: 'csv' }));
  expect((await exported()).map(Object.entries)).toEqual([
    [
      ['BSTKD', 'PO-7'],
      ['Order number', '100001'],
    ],
  ]);
  const keys = async (flags) => (await planner(`exports columns ${flags} --json`)).json.map(({ key }) => key);
  expect(await keys('--type ads')).toEqual(['customerPO', 'number']);
  // Whatever the command lists, the setting takes.
  expect((await set('sap', (await keys('')).join(','))).code).toBe(0);
  expect((await set('ads', (await keys('--type ads --known')).join(','))).code).toBe(0);
  await planner('settings unset exports.columns.ads');
  expect(await exported()).toMatchObject([{ Room: 'CA 1' }]);
});
