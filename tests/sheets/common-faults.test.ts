import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fileOf, filesIn, fixtures, importCompany } from '../imports/importing.ts';
import { openCompanyCli } from '../support/cli.ts';
import { scratchFolder } from '../support/databases.ts';
import { rowsXml, workbookParts, writeWorkbook, writeZip } from '../support/workbook.ts';

async function openShell() {
  const { api, planner } = await openCompanyCli({ empty: true });
  await importCompany(api, filesIn(fixtures, '.csv'));
  const run = (kind, { path }, ...flags) =>
    planner(['imports', kind, path, '--json', ...flags, ...(kind === 'customers' ? ['--partial'] : [])]);
  return {
    run,
    /** Imports the file, and answers customer 100101 as it is then. */
    async customerAfter(file) {
      expect(await run('customers', file)).toMatchObject({ code: 0 });
      return api.customers.find({ reference: '100101' });
    },
    room: async (name) =>
      (await api.rooms.page({ region: 'all', customers: ['100101'] })).content.find((room) => room.name === name),
  };
}

const kna1 = (content) => fileOf('kna1-cust data.xlsx', content);
const header = ['KUNNR', 'NAME1', 'LAND1', 'KTOKD', 'PSTLZ'];

async function workbook(name, xml, options) {
  const file = fileOf(name, '');
  await writeZip(file.path, workbookParts([{ name: 'Data', xml }], options));
  return file;
}

test('a postal code keeps its zeros, as text and as a formatted number', async () => {
  const { customerAfter } = await openShell();
  expect((await customerAfter(kna1([header, '100101,A,IT,Z001,00118']))).address.postalCode).toBe('00118');
  const xml = rowsXml([header, [100101, 'A', 'IT', 'Z001', 119]]).replace('<c><v>119', '<c s="1"><v>119');
  const styles =
    '<numFmts><numFmt numFmtId="164" formatCode="00000"/></numFmts><cellXfs><xf/><xf numFmtId="164"/></cellXfs>';
  expect((await customerAfter(await workbook('kna1-cust data.xlsx', xml, { styles }))).address.postalCode).toBe(
    '00119',
  );
});

test('a BOM, a quoted line break, UTF-16 named .xlsx and three "Name" columns are all read', async () => {
  const { customerAfter } = await openShell();
  const nameAfter = async (content) => (await customerAfter(kna1(content))).name;
  expect(await nameAfter([`\uFEFF${header}`, '100101,Marked,IT,Z001,1'])).toBe('Marked');
  expect(await nameAfter([header, '100101,"Two\n100102,lines",IT,Z001,1'])).toBe('Two\n100102,lines');
  const tabs = `\uFEFF${header.join('\t')}\r\n100101\t見本\tIT\tZ001\t1\r\n`;
  expect(await nameAfter(Buffer.from(tabs, 'utf16le'))).toBe('見本');
  expect(await nameAfter(['Customer,Name,Name,Country,Name,Group', '100101,First,Second,IT,Third,Z001'])).toBe('First');
});

test.each([
  ['America/Los_Angeles', 46_387, ''],
  ['Pacific/Kiritimati', 46_387, ''],
  ['America/Los_Angeles', 44_925, '<workbookPr date1904="1"/>'],
])('in %s the date cell %i %s is the last day of 2026', async (zone, serial, properties) => {
  vi.stubEnv('TZ', zone);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { customerAfter } = await openShell();
  const xml = rowsXml([
    ['VBELN', 'KUNNR', 'GUEBG', 'GUEEN'],
    ['7', '100101', '01.01.2026', serial],
  ]);
  const styles = '<cellXfs><xf numFmtId="14"/></cellXfs>';
  const file = await workbook('season pass contracts.xlsx', xml, { styles, properties });
  expect(await customerAfter(file)).toMatchObject({ seasonPassFrom: '2026-01-01', seasonPassTo: '2026-12-31' });
});

test('--json lists every row error', async () => {
  const { run } = await openShell();
  const file = fileOf('rooms.xlsx', '');
  await writeWorkbook(file.path, [
    ['Ship to', 'Room name', 'Volume'],
    [100101, 'A', '1,234'],
    [100101, '', 5],
  ]);
  const { code, json } = await run('rooms', file);
  expect([code, json.rows]).toMatchObject([
    3,
    [
      { status: 'rejected', rowIndex: 2, columnName: 'Volume', message: expect.stringMatching(/C2.*--decimal/) },
      { status: 'rejected', rowIndex: 3, columnName: 'Room name' },
    ],
  ]);
});

const rooms = (first) =>
  fileOf('rooms.json', [
    JSON.stringify({ shipTo: 100101, roomName: 'CA 1', volume: 1250.5, ...first }),
    JSON.stringify({
      shipTo: 100101,
      roomName: 'CA 2',
      volume: 940,
      capacity: 5,
      capacityUnit: 'BINS',
      comments: 'New',
    }),
  ]);

test('in JSON a missing key leaves stored text alone, and null clears it', async () => {
  const { run, room } = await openShell();
  const capacity = { capacity: 310, capacityUnit: 'TONS' };
  await run('rooms', rooms({ ...capacity, comments: 'Kept' }));
  expect(await run('rooms', rooms(capacity))).toMatchObject({ code: 0 });
  expect((await room('CA 1')).roomComments).toBe('Kept');
  await run('rooms', rooms({ ...capacity, comments: null }));
  expect((await room('CA 1')).roomComments).toBeNull();
});

test('in JSON a missing key leaves a stored quantity alone', async () => {
  const { run, room } = await openShell();
  expect(await run('rooms', rooms({}))).toMatchObject({ code: 0 });
  expect(Number((await room('CA 1')).capacity)).toBe(310);
});

test('in JSON an object without a key that the file must have is rejected', async () => {
  const { run } = await openShell();
  const file = fileOf('adrc-search term2.json', ['{"ADDRNUMBER":710001}', '{"ADDRNUMBER":710002,"SORT2":"NEW"}']);
  const { code, json } = await run('customers', file);
  expect(code).toBe(3);
  expect(json.rows).toContainEqual(expect.objectContaining({ status: 'rejected', rowIndex: 1, columnName: 'SORT2' }));
});

test("in JSON a contract without dates or a product leaves the customer's, whatever other objects hold", async () => {
  const { customerAfter } = await openShell();
  const contracts = (...objects) => fileOf('season pass contracts.json', [JSON.stringify(objects)]);
  const whole = { VBELN: 7, KUNNR: 100101, ARKTX: 'HARVISTA', GUEBG: '2026-01-01', GUEEN: '2026-12-31' };
  await customerAfter(contracts(whole));
  expect(await customerAfter(contracts({ VBELN: 7, KUNNR: 100101 }, { ...whole, KUNNR: 100102 }))).toMatchObject({
    seasonPassProducts: ['HARVISTA'],
    seasonPassTo: '2026-12-31',
  });
  expect((await customerAfter(contracts({ ...whole, ARKTX: null }))).seasonPassProducts).toEqual([]);
});

test('in JSON two objects of one key differ when only the second has a value', async () => {
  const { run } = await openShell();
  const first = { KUNNR: 9, NAME1: 'A', LAND1: 'IT', KTOKD: 'Z001' };
  const { json } = await run('customers', kna1([JSON.stringify([first, { ...first, ORT01: 'Lana' }])]));
  expect(json).toMatchObject({ rejected: 1, rows: [{ columnName: 'ORT01' }, { columnName: 'ORT01' }] });
});

test.each(['json', 'ndjson'])(
  'the rejects of %s are the same objects, and once mended clear nothing',
  async (format) => {
    const { run, room } = await openShell();
    const objects = [
      { shipTo: 100101, roomName: 'CA 1', volume: -5, tags: ['a', true] },
      { shipTo: 100101, roomName: 'CA 2', volume: -6, capacity: null },
      { shipTo: 100101, roomName: 'CA 3', volume: 7 },
    ];
    const lines = format === 'json' ? [JSON.stringify(objects)] : objects.map((each) => JSON.stringify(each));
    const folder = scratchFolder();
    await run('rooms', fileOf(`rooms.${format}`, lines), '--rejects', folder);
    const path = join(folder, `rooms.${format}`);
    const text = readFileSync(path, 'utf8');
    const saved = JSON.parse(format === 'json' ? text : `[${text.trim().split('\n')}]`);
    expect(saved).toEqual(objects.slice(0, 2).map((each) => ({ ...each, Reason: expect.stringContaining('volume') })));

    writeFileSync(path, text.replaceAll(': -', ': '));
    expect(await run('rooms', { path })).toMatchObject({ code: 0 });
    expect(await room('CA 1')).toMatchObject({ volume: 5, capacity: 310 });
  },
);

test('a second visible sheet with the same columns is a warning, unless a sheet is named', async () => {
  const { run } = await openShell();
  const file = kna1('');
  const xml = rowsXml([header, [9, 'A', 'IT', 'Z001', '1']]);
  const sheets = [
    { name: 'Italy', xml },
    { name: 'Poland', xml },
    { name: 'Old', xml, state: 'hidden' },
    { name: 'Blank', xml: rowsXml([header]) },
    { name: 'Notes', xml: rowsXml([['Name'], ['Ana']]) },
  ];
  await writeZip(file.path, workbookParts(sheets));
  expect((await run('customers', file)).json.rows).toMatchObject([
    { status: 'warning', sheetName: 'Poland', rowIndex: 1, message: expect.stringContaining('--sheet "Poland"') },
  ]);
  expect((await run('customers', file, '--sheet', 'Poland')).json.rows).toEqual([]);
});
