import { expect, test } from 'vitest';
import { storeRows } from '../../src/service/imports/store.ts';
import { refusal } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';
import { rowsXml, workbookParts, writeWorkbook, writeZip } from '../support/workbook.ts';
import { countsOf, fileOf, filesIn, fixtures, openWorkspace, placesOf, reportOf } from './importing.ts';

const own = filesIn(fixtures, '.csv');
const numbered = (count, line) => Array.from({ length: count }, (_, index) => line(500_000 + index, index));

onBothDatabases((dialect) => {
  test('one rejected row stops all, every one is listed, and skipInvalid writes the rest', async () => {
    const { load, everything } = await openWorkspace({ dialect, empty: true });
    const plants = [
      'Plant,Name,Country',
      '1,Good,IT',
      '2,,ZZ',
      ',Keyless,IT',
      '4,Nul\0,IT',
      '5,Fruit, Inc.,US',
      '6,#N/A,IT',
    ];
    const refused = await load({ plants });
    expect(refused).toMatchObject({
      status: 'refused',
      committed: false,
      created: 1,
      rejected: 5,
      failure: { code: 'invalid' },
    });
    expect(refused.failure.message).toContain(
      'Failed to import providers. The data stored in your file(s) may be wrong.',
    );
    expect(placesOf(refused, 'rejected')).toEqual([
      [3, 'Name'],
      [3, 'Country'],
      [4, 'Plant'],
      [5, 'Name'],
      [6, null],
      [6, 'Country'],
      [7, 'Name'],
    ]);
    expect(await everything('providers')).toEqual([]);

    expect(await load({ plants }, { skipInvalid: true })).toMatchObject({
      committed: true,
      failure: { code: 'partial' },
    });
    expect(await everything('providers')).toMatchObject([{ plant: '1' }]);
  });

  test('a missing column leaves a value, an empty cell clears it, and a dry run only shows that', async () => {
    const { load, everything } = await openWorkspace({ dialect });
    const plants = ['LAND1,name1,WERKS,ORT01', 'US,Renamed,04101,'];
    const provider = async () => (await everything('providers')).find(({ plant }) => plant === '4101');
    const trial = await load({ plants }, { dryRun: true });
    expect(trial).toMatchObject({ id: null, committed: false, updated: 1, failure: null });
    expect(Object.fromEntries(trial.rows.map(({ change }) => [change.field, [change.from, change.to]]))).toEqual({
      name: ['Fruit Service Merano', 'Renamed'],
      city: ['Merano', null],
      countryCode: ['IT', 'US'],
      region: [1, 3],
    });
    expect(await provider()).toMatchObject({ version: 1, name: 'Fruit Service Merano' });

    await load({ plants });
    expect(await provider()).toMatchObject({ version: 2, region: 3, address: { city: null, postalCode: '39012' } });
    expect(await everything('providers', { name: 'renamed' })).toHaveLength(1);
  });

  test('the brake stops harm to more than 100 records and more than a tenth', async () => {
    const { load, api } = await openWorkspace({ dialect, empty: true });
    const kna1 = (count, rest) => [
      'KUNNR,NAME1,LAND1,KTOKD,ORT01,LOEVM',
      ...numbered(count, (n) => `${n},N,IT,Z001,${rest}`),
    ];
    const failure = async (count, rest) => (await load({ kna1: kna1(count, rest) }, { dryRun: true })).failure;
    const disabled = async () => (await api.customers.page({ enabled: false })).totalElements;
    await load({ kna1: kna1(200, 'Lana,') });
    expect(await failure(100, ',')).toBeNull();
    expect((await failure(101, ',')).hint).toContain('--allow-mass-change');

    await load({ kna1: kna1(1100, 'Lana,') });
    expect(await failure(110, 'Lana,X')).toBeNull();
    expect(await load({ kna1: kna1(111, 'Lana,X') })).toMatchObject({ committed: false, updated: 111 });
    expect(await disabled()).toBe(0);
    await load({ kna1: kna1(111, 'Lana,X') }, { allowMassChange: true });
    expect(await disabled()).toBe(111);
    expect(await failure(1100, 'Lana,')).toBeNull();
  });

  test('a record that someone changed after it was compared is not overwritten', async () => {
    const { database, everything } = await openWorkspace({ dialect });
    const [{ id, plant, name }] = await everything('providers');
    const stale = { id, version: 0, plant, name: 'Stale', nameKey: 'stale', countryCode: 'IT', region: 1 };
    expect((await refusal(database.write((tx) => storeRows(tx, 'providers', [stale])))).code).toBe('conflict');
    expect((await everything('providers'))[0].name).toBe(name);
  });

  test('a rejection in the last batch takes back the first', async () => {
    const { load, everything } = await openWorkspace({ dialect, empty: true });
    const kna1 = ['KUNNR,NAME1,LAND1,KTOKD', ...numbered(600, (n) => `${n},N,IT,Z001`), '9,N,Italy,Z001'];
    expect(placesOf(await load({ kna1 }), 'rejected')).toEqual([[602, 'LAND1']]);
    expect(await everything('customers')).toEqual([]);
  });
});

test('rows of one key are merged when they agree, and all rejected when they differ', async () => {
  const { load } = await openWorkspace({ empty: true });
  const report = await load(
    { countries: ['LAND1,VKORG', 'IT,1100', 'FR,1', 'it,1100', 'FR,2', 'FR,1'] },
    { skipInvalid: true },
  );
  expect(countsOf(report)).toEqual({ updated: 1, rejected: 1 });
  expect(placesOf(report, 'merged')).toEqual([[4, null]]);
  expect(placesOf(report, 'rejected')).toEqual([3, 5, 6].map((row) => [row, 'VKORG']));
  expect(report.files).toMatchObject([{ rows: 5, used: 1, merged: 1, skipped: 0, rejected: 3 }]);
});

test('a file with no usable row is refused, even with skipInvalid', async () => {
  const { load } = await openWorkspace();
  const kna1 = ['KUNNR,NAME1,LAND1,KTOKD', '1,New,IT,Z001'];
  for (const files of [
    { plants: ['WERKS,NAME1,LAND1'] },
    { plants: ['WERKS,NAME1,LAND1', '1,,IT'] },
    { kna1: [kna1[0], '1,Carrier,IT,Z009'] },
    { kna1, knvv: ['KUNNR,VWERK'] },
  ]) {
    const { committed, failure } = await load(files, { skipInvalid: true });
    expect({ committed, ...failure }).toMatchObject({
      committed: false,
      message: expect.stringContaining('no usable row'),
    });
  }
});

test('skipped rows past a thousand are counted, not listed', async () => {
  const { load } = await openWorkspace();
  const report = await load({ adrc: ['ADDRNUMBER,SORT2', ...numbered(1200, (n) => `${n},X`), '710001,NEW'] });
  expect(report.files).toMatchObject([{ rows: 1201, used: 1, skipped: 1200, unlisted: 200 }]);
  expect(report.rows.at(-1)).toMatchObject({ status: 'updated', rowIndex: 1202, columnName: 'SORT2' });
});

test('files are known by their names, or with anyName by their columns', async () => {
  const { api } = await openWorkspace();
  const named = (file, name) => ({ ...file, name });
  const send = (options, ...files) => api.imports.customersAndRooms(options, { files });
  const messageOf = async (call) => (await refusal(call)).message;

  expect((await send({}, named(own.rooms, 'ROOMS (1).XLSX'))).unchanged).toBe(7);
  expect(await messageOf(send({}, named(own.rooms, 'my rooms.csv')))).toContain('Incorrect file name in uploaded list');
  expect(await messageOf(send({ kind: 'customers' }, own.rooms))).toContain('Incorrect file name in uploaded list');
  expect(await messageOf(send({}, own.kna1, own.adrc, own.contracts))).toContain('lacks "knvv-plant.xlsx"');
  expect(await messageOf(send({}, own.kna1, named(own.kna1, 'kna1-cust data (2).csv')))).toContain('Both');
  expect(await messageOf(send({}, named(own.plants, 'rooms.csv')))).toContain('lacks the columns Ship to');
  expect(await messageOf(send({ anyName: true }, own.plants))).toContain('has the columns of none');
  expect(await messageOf(send({}))).toBe('No file was given.');

  const disguised = [own.contracts, own.knvv, own.adrc, own.kna1].map((file, index) => named(file, `${index}.csv`));
  expect(countsOf(await send({ anyName: true }, ...disguised))).toEqual({ unchanged: 7, skipped: 1 });
});

test('a report names the sheet and the row that a spreadsheet program shows', async () => {
  const { api } = await openWorkspace();
  const files = [fileOf('rooms.xlsx', '')];
  await writeWorkbook(files[0].path, [['Rooms'], [], ['Ship to', 'Room name', 'Volume'], [], [100101, 'CA 9', -4]]);
  const { rows } = await reportOf(api.imports.customersAndRooms({ sheet: 'sheet1' }, { files }));
  expect(rows).toMatchObject([{ status: 'rejected', sheetName: 'Sheet1', rowIndex: 5, columnName: 'Volume' }]);
  expect((await refusal(api.imports.customersAndRooms({ sheet: 'Other' }, { files }))).hint).toContain('"Sheet1"');
});

test('a name that a spreadsheet program turned into a date is rejected', async () => {
  const { api } = await openWorkspace();
  const files = [fileOf('rooms.xlsx', '')];
  const row = '<row r="2"><c><v>100101</v></c><c t="d"><v>2026-01-02</v></c><c><v>5</v></c></row>';
  await writeZip(
    files[0].path,
    workbookParts([{ name: 'Rooms', xml: rowsXml([['Ship to', 'Room name', 'Volume']]) + row }]),
  );
  expect(placesOf(await reportOf(api.imports.customersAndRooms({}, { files })), 'rejected')).toEqual([
    [2, 'Room name'],
  ]);
});

test('a totals footer is no record, even when it fills every column', async () => {
  const { load } = await openWorkspace();
  expect(countsOf(await load({ countries: ['LAND1,VKORG', 'IT,1100', 'FR,1500', 'Total,2600'] }))).toEqual({
    unchanged: 2,
  });
});

test('a text that is cut off in its last row is refused, unlike one that only leaves out empty cells', async () => {
  const { load } = await openWorkspace();
  const rejected = async (rows) =>
    placesOf(await load({ rooms: `Ship to,Room name,Volume,Unit\n${rows}` }, { dryRun: true }), 'rejected');
  expect(await rejected('100101,CA 2,940,M3\n100101,CA 1,12')).toEqual([[3, null]]);
  expect(await rejected('100101,CA 2,940,M3\n100101,CA 1,12\n')).toEqual([]);
  expect(await rejected('100101,CA 2,940\n100101,CA 1,12')).toEqual([]);
  expect(await rejected('100101,CA 2,940,M3\n100101,CA 1,12,M3')).toEqual([]);
});
