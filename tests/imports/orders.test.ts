import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { orderTypes } from '../../src/domain/orders/types.ts';
import { openCompanyCli } from '../support/cli.ts';
import { alter, americanOrder, anOrder, polishOrder, refusal } from '../support/company.ts';
import { onBothDatabases, scratchFolder } from '../support/databases.ts';
import { contentOf, fixtureOf } from '../support/order-inputs.ts';
import { countsOf, fileOf, placesOf } from './importing.ts';
import { csvOf, openOrders } from './order-sheets.ts';

const ecoFog = {
  ...anOrder,
  type: 'ECOFOG',
  soldTo: '200101.0',
  formulation: '',
  rate: '',
  'ecoFog.type': 'PYR',
  'ecoFog.binsSizes.1.averageBushelWeight': '３２０,５',
  'ecoFog.binsSizes.1.numberBinsRoom': 850,
};

onBothDatabases((dialect) => {
  test('a row of each type makes the order that a create makes, once, and an undo takes it back', async () => {
    const { api, load, send, orders } = await openOrders({ dialect });
    const inputs = orderTypes.map(fixtureOf);
    expect(await load(inputs, { dryRun: true })).toMatchObject({ created: 13, committed: false });
    const report = await load(inputs);
    expect(report.rows.find(({ status }) => status === 'created')).toMatchObject({
      rowIndex: 2,
      message: 'Order 100001',
    });
    const imported = await orders();

    expect(countsOf(await load(inputs.toReversed()))).toEqual({ unchanged: 13 });
    const lines = inputs.map((input) => JSON.stringify(input));
    expect(countsOf(await send(fileOf('a.ndjson', lines)))).toEqual({ unchanged: 13 });
    expect(await api.imports.undo({ id: report.id })).toMatchObject({ removed: 13 });

    for (const input of inputs) await api.orders.create(input);
    expect(imported.map(contentOf)).toEqual((await orders()).map(contentOf));
  });

  test('an external id edits its order, and empty cells leave the defaults that they gave', async () => {
    const { api, load, orders } = await openOrders({ dialect });
    await api.contacts.create({ customer: '200101', firstname: 'Eva', lastname: 'Berg', customerPO: 'PO-1' });
    const empty = { provider: '', shipTo: '', validationDate: '', contactFirstname: '', customerPO: '', language: '' };
    const row = { ...anOrder, ...empty, soldTo: 'obsthof muller', externalId: 'A-1', orderNote: 'Gate 2' };
    await load([row]);
    expect(countsOf(await load([row]))).toEqual({ unchanged: 1 });

    const moved = { ...row, applicationDate: '16.09.2026 9:30', orderNote: '' };
    const { id } = await load([moved], { release: true });
    expect(countsOf(await load([moved], { release: true }))).toEqual({ unchanged: 1 });
    expect(await orders()).toMatchObject([
      {
        status: 2,
        orderNote: null,
        contactFirstname: 'Eva',
        customerPO: 'PO-1',
        applicationScheduledDate: '2026-09-16T09:30:00+02:00',
        validationScheduledDate: '2026-09-17T09:30:00+02:00',
      },
    ]);
    expect(placesOf(await load([{ number: 100001, room: 'CA 2' }]), 'rejected')).toEqual([[2, 'room']]);

    await api.imports.undo({ id });
    expect(await orders()).toMatchObject([{ status: 1, orderNote: 'Gate 2' }]);
    await load([{ number: 100001, contactFirstname: '', customerPO: '' }]);
    expect(await orders()).toMatchObject([{ contactFirstname: null, contactLastname: 'Berg', customerPO: null }]);
  });

  test('a planner imports within their reach, and sees and undoes only their own imports', async () => {
    const { api, as, load, database } = await openOrders({ dialect });
    const theirs = await load([polishOrder, { ...polishOrder, externalId: 'P' }]);
    const beyond = [
      { ...polishOrder, orderNote: 'x' },
      { number: 100001, orderNote: 'x' },
      { ...anOrder, externalId: 'P' },
    ];
    expect(placesOf(await load(beyond, { as: 'planner' }), 'rejected')).toEqual([
      [2, 'soldTo'],
      [3, 'number'],
      [4, 'externalId'],
    ]);
    const { id } = await load([anOrder], { as: 'planner' });
    const { imports } = as('planner');
    expect((await imports.page({})).content.map(({ user }) => user)).toEqual(Array(2).fill('planner@example.com'));
    expect((await imports.report({ id })).rows).not.toEqual([]);
    expect(await refusal(imports.report({ id: theirs.id }))).toMatchObject({ code: 'not_found' });
    expect(await refusal(imports.undo({ id: theirs.id }))).toMatchObject({ code: 'not_found' });
    expect(await as('coordinator').imports.report({ id })).toMatchObject({ rows: [], rowsWithheld: true });
    expect(await refusal(as('coordinator').imports.undo({ id }))).toMatchObject({ code: 'forbidden' });
    expect(await refusal(load([anOrder], { as: 'planner', historical: true }))).toMatchObject({ code: 'forbidden' });

    const { id: orderId } = (await as('planner').orders.page({})).content[0];
    await alter(database, 'orders', orderId, { providerId: 2 });
    expect(await refusal(imports.undo({ id }))).toMatchObject({ code: 'forbidden' });
    await alter(database, 'orders', orderId, { providerId: 1 });
    expect(await imports.undo({ id })).toMatchObject({ removed: 1 });
    expect((await api.orders.page({ region: 'all' })).totalElements).toBe(2);
  });
});

test('every fault names its row and column, and a rejected row uses no order number', async () => {
  const { load, orders } = await openOrders();
  const rows = [
    { ...anOrder, room: 'CA 9', applicator: 'nobody@example.com' },
    { ...anOrder, applicationDate: '2026-03-29 02:30' },
    { ...anOrder, 'materials.3.material': 'SAMPLE-99', 'materials.3.quantity': 1 },
    { ...anOrder, materials: [{ material: 'SAMPLE-99', quantity: 1 }] },
    { ...ecoFog, ecoFog: { type: 'FDL' } },
    { ...anOrder, status: 'completed' },
    { ...anOrder, number: 5 },
    { ...anOrder, applicator: '' },
    { ...anOrder, externalId: 'twice', materials: [{ material: 'SAMPLE-01', quantity: 1 }] },
    { ...anOrder, externalId: 'twice', materials: [{ material: 'SAMPLE-01', quantity: 2 }] },
    { externalId: 'unknown', orderNote: 'b' },
    fixtureOf('FRESHSTART'),
    ecoFog,
  ];
  expect(placesOf(await load(rows, { release: true }), 'rejected')).toEqual([
    [2, 'room'],
    [2, 'applicator'],
    [3, 'applicationDate'],
    [4, 'materials.3.material'],
    [5, 'materials'],
    [6, 'ecoFog'],
    [7, 'status'],
    [8, 'number'],
    [9, 'applicator'],
    [10, 'materials'],
    [11, 'materials'],
    [12, 'externalId'],
    [13, 'type'],
  ]);
  expect(await orders()).toEqual([]);
  await load(rows, { release: true, skipInvalid: true });
  expect(await orders()).toMatchObject([
    { number: 100001, status: 2, ecoFog: { type: 'PYR', binsSizes: [{ averageBushelWeight: 320.5 }] } },
  ]);
});

test('two rows that say the same make two orders, with a warning, unless they share an external id', async () => {
  const { load } = await openOrders();
  const twice = await load([anOrder, anOrder]);
  expect(twice.rows).toContainEqual(expect.objectContaining({ message: expect.stringContaining('same as row 2') }));
  expect(countsOf(await load([anOrder, anOrder, anOrder]))).toEqual({ unchanged: 2, created: 1 });
  const listed = { ...fixtureOf('HARVISTA_MAINTENANCE_SERVICE'), externalId: 'M' };
  expect(await load([listed, listed])).toMatchObject({ created: 1, files: [{ merged: 1 }] });
});

test('a misspelt column is refused, and another unknown one is a warning', async () => {
  const { load } = await openOrders();
  const { errors } = await refusal(load([{ ...anOrder, custmerPO: '7' }]));
  expect(errors).toEqual([{ field: 'custmerPO', message: 'Unknown key. Did you mean customerPO?' }]);
  const { rows } = await load([{ ...anOrder, 'Checked by': 'Eva' }]);
  expect(rows.at(-1)).toMatchObject({ status: 'warning', message: expect.stringContaining('"Checked by"') });
});

test('JSON keeps its null, its lists and its ids, and merges a group key by key', async () => {
  const { send, load, orders } = await openOrders();
  const json = (...objects) => send(fileOf('orders.json', JSON.stringify(objects)));
  const harvista = { ...fixtureOf('HARVISTA'), harvistaVarieties: ['Gala', 'Fuji'], soldTo: { id: 1 } };
  await json({ ...americanOrder, sequence: null }, harvista, fixtureOf('ECOFOG'));
  await json({ number: 100003, ecoFog: { type: 'FDL' } });
  await load([{ ...americanOrder, sequence: '', orderNote: 'From a sheet' }]);
  expect(await orders()).toMatchObject([
    { sequenceNumber: null },
    { harvistaVarieties: ['Gala', 'Fuji'] },
    { ecoFog: { type: 'FDL', binsSizes: [{ numberBinsRoom: 850 }] } },
    { sequenceNumber: 'FIRST' },
  ]);
});

test('the brake stops a sheet that clears a field of many orders', async () => {
  const { load } = await openOrders();
  const numbers = Array.from({ length: 101 }, (_, index) => index + 1);
  const past = { ...fixtureOf('STRELLA'), status: 'created', orderNote: 'Gate 2' };
  await load(
    numbers.map((number) => ({ ...past, number })),
    { historical: true },
  );
  const report = await load(numbers.map((number) => ({ number, orderNote: '' })));
  expect(report).toMatchObject({ committed: false, failure: { message: expect.stringContaining('101 orders') } });
});

test('the command takes its template, mended rejects and its own export', async () => {
  const { planner } = await openCompanyCli();
  const at = (
    (folder) => (name) =>
      join(folder, name)
  )(scratchFolder());
  await planner(['imports', 'template', 'orders', '--out', at('mine.xlsx')]);
  expect((await planner(['imports', 'orders', at('mine.xlsx'), '--json'])).json).toMatchObject({ created: 1 });

  const { path } = fileOf('week.csv', csvOf([anOrder, { ...anOrder, room: 'CA3' }]));
  expect((await planner(['imports', 'orders', path, '--skip-invalid', '--rejects', at('mend')])).code).toBe(8);
  expect(existsSync(at('mend/week.csv'))).toBe(true);
  await planner('rooms create --customer 200101 --name CA3 --volume 500');
  expect((await planner(['imports', 'orders', at('mend/week.csv'), '--release'])).stdout).toContain('1 created');

  await planner(['exports', 'orders', '--type', 'input', '--out', at('all.csv')]);
  expect(countsOf((await planner(['imports', 'orders', at('all.csv'), '--json'])).json)).toEqual({ unchanged: 3 });
});
