import { copyFileSync, cpSync, existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { openCli, openCompanyCli } from '../support/cli.ts';
import { scratchFolder } from '../support/databases.ts';
import { fileOf, fixtures } from './importing.ts';

const workbooks = fileURLToPath(new URL('../../../shared/samples/public/xlsx/', import.meta.url));

test('an admin imports a folder of files, one kind after another', async () => {
  const { planner } = await openCompanyCli({ empty: true });
  const run = async (kind, path) => (await planner(['imports', kind, fixtures + path])).stdout;
  expect(await run('providers', 'plants.csv')).toContain('Import 1 of providers: 5 created');
  expect(await run('countries', 'CTY sales org.csv')).toContain('Country IT: salesOrg from nothing to "1100"');
  expect(await run('customers', '')).toContain('kna1-cust data.csv: 8 rows (7 used, 1 skipped)');
  const trial = await planner(['imports', 'rooms', `${fixtures}rooms.csv`, '--dry-run', '--json']);
  expect([trial.code, trial.json]).toMatchObject([0, { id: null, committed: false, created: 7 }]);
  expect(await run('rooms', 'rooms.csv')).toContain('Import 4 of rooms: 7 created');
});

test('the report is on stdout whatever the exit code', async () => {
  const { planner } = await openCompanyCli();
  const { path } = fileOf('rooms.csv', ['Ship to,Room name,Volume', '200101,Good,5', '200101,Bad,five']);
  for (const [flags, code, committed] of [
    [[], 3, false],
    [['--dry-run'], 3, false],
    [['--skip-invalid', '--dry-run'], 8, false],
    [['--skip-invalid'], 8, true],
  ]) {
    const run = await planner(['imports', 'rooms', path, '--json', ...flags]);
    const rows = [{ status: 'rejected', sheetName: 'rooms.csv', rowIndex: 3, columnName: 'Volume' }];
    expect([run.code, run.json]).toMatchObject([code, { committed, created: 1, rejected: 1, rows }]);
    expect(run.error).toMatchObject({
      code: code === 3 ? 'invalid' : 'partial',
      errors: [{ field: 'rooms.csv row 3, Volume' }],
    });
  }
});

test('in a folder, other files are ignored and two matches are an error', async () => {
  const { planner } = await openCompanyCli();
  const folder = scratchFolder();
  const run = (...flags) => planner(['imports', 'customers', folder, '--json', '--dry-run', ...flags]);
  expect((await run()).error.message).toContain("has none of this import's files");

  cpSync(fixtures, folder, { recursive: true });
  writeFileSync(join(folder, 'notes.pdf'), '%PDF-1.7');
  writeFileSync(join(folder, '~$knvv-plant.xlsx'), 'locked');
  renameSync(join(folder, 'knvv-plant.csv'), join(folder, 'export.csv'));
  expect((await run()).error.message).toContain('lacks "knvv-plant.xlsx"');
  expect((await run('--partial')).json.files).toHaveLength(3);
  expect((await run('--any-name')).json.files).toHaveLength(4);

  copyFileSync(join(folder, 'kna1-cust data.csv'), join(folder, 'KNA1-cust data (1).csv'));
  expect((await run('--partial')).error.message).toContain('Both "KNA1-cust data (1).csv" and "kna1-cust data.csv"');
});

test('a file that cannot be imported is exit 3, with the cause and the mend', async () => {
  const { planner } = await openCompanyCli();
  for (const [path, cause] of [
    [join(scratchFolder(), 'rooms.xlsx'), 'no such file'],
    [scratchFolder(), 'is a folder'],
    [fileOf('rooms.xlsx', '').path, 'is empty'],
    [fileOf('rooms.xlsx', Buffer.from('d0cf11e0a1b11ae1', 'hex')).path, 'old binary Excel file'],
    [fileOf('rooms.csv', ['Ship to,Room name', '200101,A']).path, 'lacks the column Volume'],
  ]) {
    const { code, stdout, error } = await planner(['imports', 'rooms', path, '--json']);
    expect([code, stdout, error]).toMatchObject([
      3,
      '',
      { message: expect.stringContaining(cause), hint: expect.any(String) },
    ]);
  }
});

test('inspect gives every cell as text from A1, with no workspace', async () => {
  const { planner } = openCli();
  const { path } = fileOf('list.xlsx', Buffer.from('\uFEFF\r\n\tPlant\tCity\r\n\t0118\r\n', 'utf16le'));
  const rows = [
    ['', '', ''],
    ['', 'Plant', 'City'],
    ['', '0118', ''],
  ];
  expect((await planner(['imports', 'inspect', path, '--json'])).json).toEqual({
    format: 'text',
    sheet: 'list.xlsx',
    rows,
  });
  expect((await planner(['imports', 'inspect', path, '--limit', '2'])).stdout).toMatch(
    /^ROW +A +B +C\n1\n2 +Plant +City\n$/,
  );
});

test.skipIf(!existsSync(workbooks))('inspect gives the expected cells of workbooks that others wrote', async () => {
  const { planner } = openCli();
  for (const [name, { sheet, cells }] of Object.entries(
    JSON.parse(readFileSync(`${workbooks}expected.json`, 'utf8')),
  )) {
    const { json } = await planner(['imports', 'inspect', workbooks + name, '--json']);
    const found = Object.keys(cells).map((at) => [at, json.rows[Number(at.slice(1)) - 1]?.[at.charCodeAt(0) - 65]]);
    expect.soft({ sheet: json.sheet, cells: Object.fromEntries(found) }, name).toEqual({ sheet, cells });
  }
});
