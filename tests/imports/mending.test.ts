import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ExcelJS from 'exceljs';
import { expect, test } from 'vitest';
import { openCompanyCli } from '../support/cli.ts';
import { scratchFolder } from '../support/databases.ts';
import { writeWorkbook } from '../support/workbook.ts';
import { fileOf, plantsOf } from './importing.ts';

const mend = (path, from, to) => writeFileSync(path, readFileSync(path, 'utf8').replace(from, to));
const workbookAt = (path) => new ExcelJS.Workbook().xlsx.readFile(path);

test('the rejects hold every row of a rejected customer, and import once they are mended', async () => {
  const { planner, api } = await openCompanyCli();
  const folder = join(scratchFolder(), 'new');
  const kna1 = fileOf('kna1-cust data.csv', [
    'KUNNR;NAME1;LAND1;KTOKD;Own',
    '7;Good;IT;Z001;',
    "008;'=A, B;Italy;Z001;x",
  ]);
  const knvv = fileOf('knvv-plant.csv', ['KUNNR,VWERK', '7,4101', '8,4101']);
  const run = (...args) => planner(['imports', 'customers', ...args, '--partial', '--json']);
  expect((await run(kna1.path, knvv.path, '--skip-invalid', '--rejects', folder)).code).toBe(8);
  expect(readdirSync(folder).sort()).toEqual([kna1.name, knvv.name]);
  expect(readFileSync(join(folder, kna1.name), 'utf8')).toMatch(
    /^\uFEFFKUNNR;NAME1;LAND1;KTOKD;Own;Reason\n008;'=A, B;Italy;Z001;x;"Row 3\. LAND1: .*not a country.*\n$/,
  );

  const again = scratchFolder();
  await run(folder, '--rejects', again);
  expect(readFileSync(join(again, kna1.name), 'utf8').match(/Reason/g)).toHaveLength(1);
  mend(join(folder, kna1.name), 'Italy', 'IT');
  expect(await run(folder, '--rejects', again)).toMatchObject({
    code: 0,
    json: { created: 1 },
    stderr: expect.stringContaining('is from an earlier run'),
  });
  const mended = await api.customers.find({ reference: '8' });
  expect([mended.name, plantsOf(mended)]).toEqual(['=A, B', ['4101 (default)']]);
});

test('rejects of a workbook are a workbook, a row out of line stays refused, and no input is overwritten', async () => {
  const { planner } = await openCompanyCli();
  const folder = scratchFolder();
  const { path } = fileOf('rooms.xlsx', '');
  await writeWorkbook(path, [['Title'], ['Ship to', 'Room name', 'Volume'], [200101, 'A', 5], [999, '007', 1.25]]);
  expect((await planner(['imports', 'rooms', path, '--rejects', dirname(path)])).code).toBe(2);
  expect((await planner(['imports', 'rooms', path, '--rejects', folder, '--dry-run'])).code).toBe(3);
  const [sheet] = (await workbookAt(join(folder, 'rooms.xlsx'))).worksheets;
  expect([sheet.rowCount, ...sheet.getRow(2).values.slice(1)]).toEqual([
    2,
    999,
    '007',
    1.25,
    expect.stringMatching(/^Row 4/),
  ]);

  const shifted = fileOf('rooms.csv', ['Ship to,Room name,Volume', '200101,A,1,5']);
  await planner(['imports', 'rooms', shifted.path, '--rejects', folder]);
  expect((await planner(['imports', 'rooms', join(folder, 'rooms.csv')])).code).toBe(3);
});

test('the templates import in turn into an empty workspace, and are listed, reported and undone', async () => {
  const { planner } = await openCompanyCli({ empty: true });
  const folder = `${scratchFolder()}/`;
  const paths = { providers: 'plants.xlsx', countries: 'CTY sales org.xlsx', customers: '', rooms: 'rooms.xlsx' };
  for (const kind of Object.keys(paths)) await planner(['imports', 'template', kind, '--out', folder]);
  for (const [kind, path] of Object.entries(paths)) {
    const { code, json, stderr } = await planner(['imports', kind, folder + path, '--json']);
    expect([code, json.created + json.updated, json.files.every(({ used }) => used === 1)], kind).toEqual([0, 1, true]);
    expect(stderr).not.toContain('Warning');
  }

  const workbook = await workbookAt(`${folder}plants.xlsx`);
  const countries = workbook.getWorksheet('Lists').getColumn(1).values.slice(1);
  expect(countries).toEqual(expect.arrayContaining(['IT', 'JP']));
  expect(workbook.worksheets[0].getCell('C9').dataValidation.formulae).toEqual([`Lists!$A$1:$A$${countries.length}`]);
  const [rooms] = (await workbookAt(`${folder}rooms.xlsx`)).worksheets;
  expect([rooms.getCell('D2').dataValidation.formulae, rooms.getColumn(2).numFmt]).toEqual([['"M3,FT3"'], '@']);

  expect((await planner('imports undo 3')).stderr).toContain(
    'Customer EXAMPLE1 "Example Orchards": It is used by rooms.',
  );
  expect((await planner('imports undo 4')).stdout).toContain('undone: 1 record removed, 0 restored');
  expect((await planner('imports list --status undone --json')).json).toMatchObject([{ id: 4, kind: 'rooms' }]);
  expect((await planner('imports report 4')).stdout).toContain('admin@example.com undid it');
  expect((await planner('imports report 9')).code).toBe(5);
}, 20_000);

test('each template imports by itself into a workspace that is in use', async () => {
  const { planner } = await openCompanyCli();
  const path = join(scratchFolder(), 'sheet.csv');
  await planner(['imports', 'template', 'rooms', '--out', path, '--dry-run']);
  expect(existsSync(path)).toBe(false);
  for (const [kind, ...flags] of [['rooms'], ['customers', '--partial'], ['countries'], ['providers']]) {
    await planner(['imports', 'template', kind, '--out', path]);
    expect((await planner(['imports', kind, path, '--any-name', ...flags])).code, kind).toBe(0);
  }
});
