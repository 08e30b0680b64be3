import { writeFile } from 'node:fs/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openWorkbook } from '../../src/sheets/read.ts';
import { openCli } from '../support/cli.ts';
import { holds } from '../support/properties.ts';
import { cellsOf, newFile, refusalOf, rowsOf, tableRows } from './files.ts';

const columns = { number: { labels: ['KUNNR', 'Customer'], required: true }, city: { labels: ['ORT01', 'City'] } };
const objects = [{ KUNNR: 1 }, { KUNNR: 2, ORT01: null }, { Customer: '03', City: "'=Rome" }];
const lines = objects.map((object) => JSON.stringify(object));

test.each([
  ['json', JSON.stringify(objects), [1, 2, 3]],
  ['json', Buffer.from(`\uFEFF${JSON.stringify(objects, null, 2)}`, 'utf16le'), [1, 2, 3]],
  ['ndjson', `\r\n${lines.join('\r\n\r\n')}`, [2, 4, 6]],
  ['ndjson', objects.map((object) => JSON.stringify(object, null, 2)).join('\n'), [1, 4, 8]],
])('%s tells a missing key from a null, in rows that a person can find', async (format, content, numbers) => {
  const file = await newFile(content);
  const rows = await tableRows(file, columns);
  expect((await openWorkbook(file)).format).toBe(format);
  expect(rows.map((row) => row.number)).toEqual(numbers);
  expect(rows.map((row) => row.values)).toStrictEqual([
    { number: '1' },
    { number: '2', city: '' },
    { number: '03', city: "'=Rome" },
  ]);
});

test.each([
  ['1.234', '1.234', 'number'],
  ['12345678901234567890.123456789', '12345678901234567890.123456789', 'number'],
  ['-1.50e3', '-1500', 'number'],
  ['25E-4', '0.0025', 'number'],
  ['-0.0', '0', 'number'],
  ['"1.234"', '1.234', undefined],
  ['"#N/A \\u00e9}"', '#N/A é}', undefined],
  ['false', 'false', undefined],
  ['[ {"a b": 1.10}, null ]', '[{"a b":1.10},null]', undefined],
])('the value %s is the cell %s', async (json, cell, kind) => {
  expect((await rowsOf(await newFile(`{"key": ${json}}`)))[1]).toMatchObject({
    number: 1,
    cells: [cell],
    kinds: [kind],
  });
});

test('no object passes for a header, a rule or a total', async () => {
  const file = await newFile('[{"KUNNR":"KUNNR","x":"City"},{"KUNNR":"---"},{},{"KUNNR":"Total"}]');
  expect((await tableRows(file, columns)).map(({ values }) => values.number)).toEqual([
    'KUNNR',
    '---',
    undefined,
    'Total',
  ]);
});

test.each([
  ['[{"a":1},\n{"a":', 'line 2 starts an object that is not closed'],
  ['[{"a":1},\n{"a":2}', 'before its array is closed'],
  ['[{"a":1}\n{"a":2}]', 'line 2 has "{" where a comma or ] should be'],
  ['[{"a":1}][{"a":2}]', 'where the end of the file should be'],
  ['[["a"],[1]]', 'where an object should be'],
  ['{"a":1}\n{a:2}', 'line 2 starts an object that is not valid'],
  ['{"a":1,"a":2}', 'has the key "a" twice'],
  ['[ ]', 'has no rows'],
])('%j is refused: %s', async (content, cause) => {
  expect(await refusalOf(tableRows(await newFile(content), { a: { labels: ['a'] } }))).toContain(cause);
});

test('any values come back, also across the ends of chunks', async () => {
  const file = await newFile();
  const value = fc.oneof(fc.string({ unit: 'binary' }), fc.array(fc.jsonValue({ maxDepth: 2 }), { maxLength: 3 }));
  const property = fc.asyncProperty(fc.array(value, { minLength: 1 }), fc.nat(60), async (values, shift) => {
    const objects = values.map((key) => JSON.stringify({ key }, null, 1));
    await writeFile(
      file.path,
      `[${objects[0]}${' '.repeat(Math.max(0, 65_500 - objects[0].length - shift))},${objects}]`,
    );
    const cells = values.map((each) => [typeof each === 'string' ? each : JSON.stringify(each)]);
    expect(await cellsOf(file)).toEqual([['key'], cells[0], ...cells]);
  });
  await holds(property, { numRuns: 40 });
});

test('inspect shows the keys above the objects', async () => {
  const { path } = await newFile('{"a":1}\n{"b":[2]}\n');
  expect((await openCli().planner(['imports', 'inspect', path, '--json'])).json).toMatchObject({
    format: 'ndjson',
    rows: [
      ['a', 'b'],
      ['1', ''],
      ['', '[2]'],
    ],
  });
});
