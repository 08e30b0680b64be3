import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { openWorkbook } from '../../src/sheets/read.ts';
import { rowsOf, tableRows } from './files.ts';

const folder = fileURLToPath(new URL('../../../shared/samples/public/', import.meta.url));
const sample = (name) => ({ name, path: folder + name });

describe.skipIf(!existsSync(folder))('files that others wrote', () => {
  test('each workbook gives its expected cells', async () => {
    const expected = JSON.parse(readFileSync(`${folder}xlsx/expected.json`, 'utf8'));
    for (const [name, { sheet, cells }] of Object.entries(expected)) {
      const file = sample(`xlsx/${name}`);
      const rows = await rowsOf(file);
      const at = (address) =>
        rows.find((row) => row.number === Number(address.slice(1)))?.cells[address.charCodeAt(0) - 65] ?? '';
      expect.soft(Object.fromEntries(Object.keys(cells).map((address) => [address, at(address)])), name).toEqual(cells);
      expect.soft((await openWorkbook(file)).sheets[0].name, name).toBe(sheet);
    }
  });

  test('a full KNA1 extract gives its columns and all three rows', async () => {
    const columns = Object.fromEntries(
      ['KUNNR', 'NAME1', 'LAND1', 'KTOKD'].map((name) => [name, { labels: [name], required: true }]),
    );
    const rows = await tableRows(sample('sap/dbt_sap-kna1.csv'), columns);
    expect(rows.map((row) => row.problems)).toEqual([[], [], []]);
  });
});
