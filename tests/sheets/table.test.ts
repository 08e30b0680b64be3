import { expect, test } from 'vitest';
import { identifyTable } from '../../src/sheets/identify.ts';
import { openTable } from '../../src/sheets/table.ts';
import { rowsXml, workbookParts } from '../support/workbook.ts';
import { newFile, refusalOf, tableRows, xlsxFile, zipFile } from './files.ts';

const columns = {
  number: { labels: ['KUNNR', 'Customer'], required: true },
  name: { labels: ['NAME1', 'Name 1', 'Name'], required: true },
  city: { labels: ['ORT01', 'City'] },
};
const valuesOf = async (file, options?) => (await tableRows(file, columns, options)).map((row) => row.values);
const tabs = 'KUNNR\tNAME1\r\n1\tMüller €\r\n2\tB\r\n';

test.each([
  ['commas', 'KUNNR,NAME1\n1,Müller €\n2,B'],
  ['semicolons and a mark', '\uFEFF"KUNNR";"NAME1"\r\n1;"Müller €"\r\n2;B\r\n'],
  ['bars and mixed line ends', 'KUNNR|NAME1\r1|Müller €\n2|B\r\n'],
  ['spaces before quotes', 'KUNNR, NAME1, X\n1, "Müller €", "a, b"\n2, B, c'],
  ['a delimiter after each row', 'KUNNR,NAME1\n1,Müller €,\n2,B,'],
  ['a sep= line', 'sep=~\nKUNNR~NAME1\n1~Müller €\n2~B'],
  ['UTF-16', Buffer.from(`\uFEFF${tabs}`, 'utf16le')],
  ['UTF-16 without a mark', Buffer.from(tabs, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${tabs}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(tabs.replace('€', '\x80'), 'latin1')],
  ['titles full of commas', 'a, b\nc, d\ne, f\ng, h\nKUNNR;NAME1\n1;Müller €\n2;B'],
  ['odd spacing and accents', ' name  1 ,CUSTOMER\nMu\u0308ller\u00A0€\u00A0, 1\n,\nB,2'],
  ['labels above technical names', 'Customer,Name\nKUNNR,NAME1\n1,Müller €\n2,B'],
  ['misleading labels above technical names', 'Customer,Name,Name\nKUNNR,MCOD1,NAME1\n1,x,Müller €\n2,y,B'],
  ['labels under technical names', 'KUNNR,NAME1\nCustomer,Name\n1,Müller €\n2,B'],
  ['repeated labels', 'Customer,Name,Name\n1,Müller €,x\n2,B,y'],
  ['a technical name after a label', 'Customer,Name 1,KUNNR,NAME1\nx,x,1,Müller €\ny,y,2,B'],
  [
    'a tab list',
    'Table: KNA1\n\n\tCustomer\tName\tSales\n\n\t1\tMüller €\t5\n*\t\t\t5\n\t2\tB\t1\n\tTotal\t\t6\n2 records',
  ],
])('text with %s reads as a clean file does', async (_, content) => {
  expect(await valuesOf(await newFile(content))).toEqual([
    { number: '1', name: 'Müller €' },
    { number: '2', name: 'B' },
  ]);
});

test('a paged SAP list gives only its data, by the row numbers that a user sees', async () => {
  const page = (number, line) =>
    [
      `25.12.2026  Dynamic List Display  ${number}`,
      '-----------',
      '|Customer|Name |',
      '|---------|',
      line,
      '-----------',
    ].join('\n');
  const file = await newFile([page(9, '|1   |"Best  |'), page(10, '|2   |B"   |'), '|* 2 |    |'].join('\n\f'));
  expect((await tableRows(file, columns)).map((row) => [row.number, row.values.name])).toEqual([
    [5, '"Best'],
    [11, 'B"'],
  ]);
});

test('a row that could be data is kept', async () => {
  const file = await newFile('Orchard 1\nName,Customer\nTotal,\nOrchard 2,\n-,\nName,7\nTotal,8');
  expect((await valuesOf(file)).map(({ name }) => name)).toEqual(['Total', 'Orchard 2', '-', 'Name', 'Total']);
});

test('a stray quotation mark in tab text swallows no row', async () => {
  const file = await newFile('KUNNR\tNAME1\n1\t"Best\n2\t"Top" Fruit\n');
  expect((await valuesOf(file)).map(({ name }) => name)).toEqual(['"Best', '"Top" Fruit']);
});

test('a quoted line break stays in its row, and an unquoted delimiter is a problem', async () => {
  const rows = await tableRows(await newFile('KUNNR,NAME1\n1,"a\nb"\n2,Fruit, Inc.\n'), columns);
  expect(rows).toMatchObject([
    { number: 2, values: { name: 'a\nb' }, problems: [] },
    { number: 3, problems: [{ message: expect.stringContaining('more cells than the header') }] },
  ]);
});

test('an unquoted delimiter is a problem even when it only pushes an empty cell out', async () => {
  const rows = await tableRows(await newFile('KUNNR,NAME1,ORT01\n1,A,Rome\n2,Fruit, Inc.,\n'), columns);
  expect(rows.map(({ problems }) => problems.length)).toEqual([0, 1]);
});

test('skipping the unused columns of a wide sheet changes no value, and loses no row', async () => {
  const others = Array.from({ length: 20 }, (_, index) => `other ${index}`);
  const header = [...others, 'KUNNR', 'NAME1'];
  const lines = [['KNA1', 'page 1'], header, [...others, 1, 'A'], ['KNA1', 'page 2'], header, others, ['2 records']];
  const table = await openTable(await xlsxFile(rowsXml(lines)), columns);
  const rows = [];
  for await (const batch of table.rows({ usedOnly: true })) rows.push(...batch);
  expect(rows.map(({ number, values }) => [number, values])).toEqual([
    [3, { number: '1', name: 'A' }],
    [6, { number: '', name: '' }],
  ]);
  expect(rows[0].raw.cells).not.toContain('other 19');
});

test('hidden and cover sheets are passed over unless named', async () => {
  const sheet = (name, state?) => ({
    name,
    state,
    xml: rowsXml([
      ['', 'Customer', 'Name'],
      ['', 1, name],
    ]),
  });
  const file = await zipFile(
    workbookParts([sheet('Old', 'hidden'), { name: 'Cover', xml: rowsXml([['Customer']]) }, sheet('New')]),
  );
  const table = await openTable(file, columns);
  expect([table.sheet, Object.fromEntries(table.present)]).toEqual(['New', { number: 1, name: 2 }]);
  expect(await valuesOf(file, { sheet: 'old' })).toEqual([{ number: '1', name: 'Old' }]);
  expect(await refusalOf(valuesOf(file, { sheet: 'Nope' }))).toContain('no sheet named "Nope"');
});

test('only a used column can have a problem', async () => {
  const error = '<c t="e"><v>#N/A</v></c>';
  const file = await xlsxFile(`${rowsXml([['KUNNR', 'NAME1', 'Other']])}<row>${error}<c><f>A1</f></c>${error}</row>`);
  const [row] = await tableRows(file, columns);
  expect(row.problems).toEqual([
    { column: 'number', message: expect.stringContaining('A2 holds the error #N/A') },
    { column: 'name', message: expect.stringContaining('B2 is a formula with no value') },
  ]);
  expect(row.raw.cells).toEqual(['#N/A', '', '#N/A']);
});

test('a missing column is named with its labels and the headers found', async () => {
  const file = await newFile('Report\nCustomer,Town\n1,Rome');
  expect(await refusalOf(openTable(file, columns))).toBe(
    'data.xlsx lacks the column NAME1 (or Name 1, Name). Headers found: "Customer", "Town"',
  );
  expect((await identifyTable(file, { whole: columns })).table).toBeUndefined();
  expect((await identifyTable(file, { whole: columns, part: { number: columns.number } })).table).toBe('part');
});
