import { expect, test } from 'vitest';
import { onBothDatabases } from '../support/databases.ts';
import { countsOf, openWorkspace, placesOf, plantsOf } from './importing.ts';

const header = 'KUNNR,NAME1,LAND1,KTOKD';
const muller = '100101,Obsthof Müller,IT,Z001';

onBothDatabases((dialect) => {
  test('a flag disables, and its absence enables again only what SAP disabled', async () => {
    const { load, customer, editCustomer } = await openWorkspace({ dialect });
    const enabledAfter = async (columns, cells) => {
      await load({ kna1: [header + columns, muller + cells] });
      return (await customer('100101')).enabled;
    };
    expect(await enabledAfter(',LOEVM', ',X')).toBe(false);
    expect(await enabledAfter('', '')).toBe(false);
    expect(await enabledAfter(',LOEVM', ',')).toBe(true);
    expect(await enabledAfter(',AUFSD', ',01')).toBe(false);
    expect(await enabledAfter(',LOEVM', ',')).toBe(false);
    expect(await enabledAfter(',AUFSD', ',')).toBe(true);

    await editCustomer('100101', { enabled: 0 });
    expect(await enabledAfter(',LOEVM', ',X')).toBe(false);
    expect(await enabledAfter(',LOEVM', ',')).toBe(false);
  });

  test('KNVV replaces the imported providers of the customers that it lists, and keeps those added by hand', async () => {
    const { load, customer, database } = await openWorkspace({ dialect });
    const { id, version } = await customer('100101');
    const [{ id: providerId }] = (await customer('300102')).providers;
    await database.write((tx) =>
      tx.insertInto('customerProviders').values({ customerId: id, providerId, imported: 0 }).execute(),
    );

    const knvv = [
      'KUNNR,VKORG,VWERK,LOEVM',
      '100101,1100,4101,X',
      '100101,9,9999,',
      '100101,4100,4402,',
      '100101,2100,4201,',
      '100101,3100,4302,',
      '100101,5,,',
      '77,1,4101,',
    ];
    const report = await load({ knvv });
    expect(countsOf(report)).toEqual({ updated: 1, skipped: 1 });
    expect(placesOf(report, 'warning')).toEqual([[3, 'VWERK']]);
    expect(plantsOf(await customer('100101'))).toEqual(['4201', '4302', '4402 (default)']);
    expect((await customer('100101')).version).toBe(version + 1);
    expect(plantsOf(await customer('100102'))).toEqual(['4101 (default)']);

    await load({ knvv: ['KUNNR,VWERK', '100101,'] });
    expect(plantsOf(await customer('100101'))).toEqual(['4302 (default)']);
  });
});

test('a stored sold-to stays one, and a customer with block sync is skipped in every file', async () => {
  const { load, customer, editCustomer } = await openWorkspace();
  await editCustomer('100101', { type: 1 });
  await editCustomer('100105', { blockSync: 1 });
  const blocked = await customer('100105');
  const report = await load({
    kna1: [header, muller, '100102,Now Both,IT,z001', '100105,Changed,FR,Z002'],
    adrc: ['ADDRNUMBER,SORT2', '710005,CHANGED'],
    knvv: ['KUNNR,VWERK', '100105,4101'],
  });
  expect(countsOf(report)).toEqual({ updated: 1, unchanged: 1, skipped: 1 });
  expect(placesOf(report, 'skipped')).toHaveLength(3);
  expect([(await customer('100101')).type, (await customer('100102')).type]).toEqual([1, 3]);
  expect(await customer('100105')).toEqual(blocked);
});

test('a customer with one rejected row is left whole, so it loses no provider', async () => {
  const { load, customer } = await openWorkspace();
  const before = await customer('100101');
  const report = await load(
    {
      kna1: [header, '100101,Changed,IT,Z001', '5,New,IT,Z001'],
      knvv: ['KUNNR,VWERK', '100101,4101', '100101,#N/A', '5,4101'],
    },
    { skipInvalid: true },
  );
  expect(countsOf(report)).toEqual({ created: 1, rejected: 1 });
  expect(report.rows[0]).toMatchObject({
    status: 'skipped',
    message: expect.stringContaining('row 3 of knvv-plant.csv'),
  });
  expect(await customer('100101')).toEqual(before);
});

test('numbers are one customer however they are padded, and a mangled one makes no new customer', async () => {
  const { load, customer } = await openWorkspace();
  const rest = ',Obsthof Müller,IT,Z001';
  const kna1 = [
    header,
    `0000100101${rest}`,
    `100101.0${rest}`,
    `ab-07${rest}`,
    `1.001E+05${rest}`,
    `NaN${rest}`,
    `１００１０１${rest}`,
    '8,,Nowhere,Z009',
  ];
  const report = await load({ kna1 }, { skipInvalid: true });
  expect(countsOf(report)).toEqual({ created: 1, unchanged: 1, skipped: 1, rejected: 2 });
  expect(placesOf(report, 'rejected')).toEqual([5, 6].map((row) => [row, 'KUNNR']));
  expect((await customer('AB-07')).number).toBe('AB-07');
});

test('an unknown language is a warning that keeps the stored one', async () => {
  const { load, customer } = await openWorkspace();
  expect(placesOf(await load({ kna1: [`${header},SPRAS`, `${muller},V`] }), 'warning')).toEqual([[2, 'SPRAS']]);
  expect((await customer('100101')).language).toBe('de');
});

test('ADRC alone gives a searchable code to every customer at an address', async () => {
  const { load, api } = await openWorkspace();
  await load({ kna1: [`${header},ADRNR`, '5,Neighbour,IT,Z002,710001'] });
  const report = await load({ adrc: ['ADDRNUMBER,NATION,SORT2', '710001,I,LOSER', '0000710001,,WINNER'] });
  expect(countsOf(report)).toEqual({ updated: 2 });
  expect(report.files).toMatchObject([{ rows: 2, used: 1, skipped: 1 }]);
  expect(placesOf(report, 'skipped')).toEqual([[2, null]]);
  expect((await api.search.find({ text: 'winner' })).hits.map(({ number }) => number)).toEqual(['5', '100101']);
});

test('of several contracts the running one is the season pass, and its rows must agree', async () => {
  const { load, customer } = await openWorkspace({ clock: () => new Date('2026-10-01') });
  const contracts = (...rows) => ({ contracts: ['VBELN,KUNNR,ARKTX,VBEGDAT,VENDDAT', ...rows] });
  const running = ['2,100101,B,20260801,31.07.2027', '2,100101,A,2026-08-01,2027-07-31'];
  const report = await load(
    contracts('1,100101,OLD,20250801,20260731', ...running, '3,100101,NEXT,20270801,31.12.9999'),
  );
  expect(placesOf(report, 'skipped').map(([row]) => row)).toEqual([2, 5]);
  expect(await customer('100101')).toMatchObject({
    seasonPass: '2',
    seasonPassFrom: '2026-08-01',
    seasonPassTo: '2027-07-31',
    seasonPassProducts: ['B', 'A'],
  });
  expect(countsOf(await load(contracts(...running.toReversed())))).toEqual({ unchanged: 1 });

  const differing = await load(contracts(running[0], '2,100101,A,20260801,00000000'));
  expect(placesOf(differing, 'rejected')).toEqual([2, 3].map((row) => [row, 'VENDDAT']));
  expect(placesOf(await load(contracts('4,100101,A,20270801,20260801')), 'rejected')).toEqual([[2, 'VENDDAT']]);
});

test('a date that its column leaves open is refused until dateOrder settles it', async () => {
  const { load, customer } = await openWorkspace();
  const contracts = ['VBELN,KUNNR,GUEBG', '9,100101,03/04/2026'];
  expect((await load({ contracts })).rows[0].message).toMatch(/C2.*--date-order/);
  await load({ contracts }, { dateOrder: 'mdy' });
  expect((await customer('100101')).seasonPassFrom).toBe('2026-03-04');
});
