import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { openCompany, refusal } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';
import {
  countsOf,
  fileOf,
  filesIn,
  fixtures,
  importCompany,
  openWorkspace,
  placesOf,
  plantsOf,
  reportOf,
} from './importing.ts';

const samples = fileURLToPath(new URL('../../../shared/samples/', import.meta.url));
const own = filesIn(fixtures, '.csv');

onBothDatabases((dialect) => {
  test('a company moves in, and a second run changes nothing', async () => {
    const { api, customer, everything, roomsOf } = await openWorkspace({ dialect, empty: true });
    const first = await importCompany(api, own);
    expect(first.map(countsOf)).toEqual([{ created: 5 }, { updated: 5 }, { created: 7, skipped: 1 }, { created: 7 }]);
    expect(first.map(({ id, committed }) => [id, committed])).toEqual([1, 2, 3, 4].map((id) => [id, true]));
    expect(first[2].files).toMatchObject([
      { fileName: 'kna1-cust data.csv', rows: 8, used: 7, skipped: 1 },
      { fileName: 'adrc-search term2.csv', rows: 6, used: 4, skipped: 2 },
      { fileName: 'knvv-plant.csv', rows: 8, used: 8 },
      { fileName: 'season pass contracts.csv', rows: 2, used: 2 },
    ]);

    const muller = await customer('100101');
    expect(muller).toMatchObject({ name: 'Obsthof Müller', type: 3, code: 'IT-MUELLER', language: 'de', region: 1 });
    expect(plantsOf(muller)).toEqual(['4101 (default)', '4105']);
    expect(await customer('400102')).toMatchObject({ code: 'JP-KAKU', region: 4, seasonPass: '40000052' });
    expect((await roomsOf('100101'))[0]).toMatchObject({ name: 'CA 1', volume: 1250.5, unit: 'M3', capacity: 310 });
    expect((await api.search.find({ text: 'muller' })).hits).toMatchObject([{ kind: 'customer', number: '100101' }]);

    const state = () => Promise.all(['providers', 'customers', 'rooms'].map((feature) => everything(feature)));
    const before = await state();
    const second = await importCompany(api, own);
    expect(second.map(countsOf)).toEqual([
      { unchanged: 5 },
      { unchanged: 5 },
      { unchanged: 7, skipped: 1 },
      { unchanged: 7 },
    ]);
    expect(await state()).toEqual(before);
  });

  test('two imports at once do not mix', async () => {
    const { load } = await openWorkspace({ dialect });
    const rooms = ['Ship to,Room name,Volume', '100101,New,10'];
    const reports = await Promise.all([load({ rooms }), load({ rooms })]);
    expect(reports.map((report) => report.created).sort()).toEqual([0, 1]);
  });
});

test('over HTTP the files, the options, a dry run and a refused report all arrive', async () => {
  const { serve, roomsOf } = await openWorkspace({ empty: true });
  const served = await serve();
  const api = await served.as('admin');
  expect((await importCompany(api, own)).map(({ created }) => created)).toEqual([5, 0, 7, 7]);

  const files = [fileOf('Räume.txt', ['Ship to;Room name;Volume', '100101;CA 1;1,234'])];
  const refused = (await refusal(api.imports.customersAndRooms({ anyName: true }, { files }))).report;
  expect(refused).toMatchObject({ committed: false, failure: { code: 'invalid' }, rows: [{ fileName: 'Räume.txt' }] });
  const trial = await served.as('admin', { dryRun: true });
  const report = await trial.imports.customersAndRooms({ anyName: true, decimal: 'dot' }, { files });
  expect(report.rows).toMatchObject([{ change: { field: 'volume', from: '1250.5', to: '1234' } }]);
  expect((await roomsOf('100101'))[0].volume).toBe(1250.5);
  expect(served.failures).toEqual([]);
});

test('a coordinator imports only customers and rooms, and an account manager nothing', async () => {
  const { as } = await openCompany();
  const files = [fileOf('rooms.csv', ['Ship to,Room name,Volume', '200101,New,10'])];
  expect((await as('coordinator').imports.customersAndRooms({}, { files })).created).toBe(1);
  for (const call of [
    () => as('coordinator').imports.providers({}, { files: [own.plants] }),
    () => as('coordinator').imports.countries({}, { files: [own.countries] }),
    () => as('manager').imports.customersAndRooms({}, { files }),
  ]) {
    expect((await refusal(call())).code).toBe('forbidden');
  }
});

describe.skipIf(!existsSync(samples))('the sample files', () => {
  const extract = (name) => [{ name, path: `${samples}public/sap/${name}` }];

  test('the sample company is as its README says', async () => {
    const { api, customer, everything, roomsOf } = await openWorkspace({ empty: true });
    const reports = await importCompany(api, filesIn(`${samples}company/`, '.xlsx'));
    const sizes = await Promise.all(
      ['providers', 'customers', 'rooms'].map(async (each) => (await everything(each)).length),
    );
    expect(sizes).toEqual([5, 7, 7]);
    expect(countsOf(reports[2])).toEqual({ created: 7, skipped: 1 });
    expect(reports[2].rows[0]).toMatchObject({ status: 'skipped', message: expect.stringMatching(/100104.*Z009/) });
    expect((await customer('100103')).enabled).toBe(false);
    expect(await customer('100101')).toMatchObject({ type: 3, code: 'IT-0001' });
    expect(plantsOf(await customer('100101'))).toEqual(['4101 (default)', '4103']);
    expect((await roomsOf('100101'))[0]).toMatchObject({ name: 'CA 1', volume: 1250.5, unit: 'M3' });
    expect(await customer('100102')).toMatchObject({ type: 2, address: { postalCode: '00118' } });
    expect(await roomsOf('100102')).toMatchObject([{ name: '007' }]);
    expect(await customer('400101')).toMatchObject({
      name: '見本りんご農園',
      seasonPass: '40000017',
      seasonPassProducts: ['SMARTFRESH', 'HARVISTA'],
    });
  });

  test('the public extracts have their columns found and every row accounted for', async () => {
    const { api, everything } = await openWorkspace({ empty: true });
    await api.imports.providers({ anyName: true }, { files: extract('dbt_sap-t001w.csv') });
    expect(await everything('providers')).toMatchObject([
      { plant: 'W001', name: 'Store A', salesOrg: 'VK01', address: { city: 'NEW YORK', countryCode: 'US' } },
      { plant: 'W002', name: 'Store B', salesOrg: 'VK02', address: { city: 'BERLIN', countryCode: 'DE' } },
    ]);
    const files = extract('dbt_sap-kna1.csv');
    const report = await reportOf(api.imports.customersAndRooms({ anyName: true, partial: true }, { files }));
    expect(countsOf(report)).toEqual({ skipped: 3 });
    expect(placesOf(report, 'skipped').map(([row]) => row)).toEqual([2, 3, 4]);
  });

  test.each([2, 3])(
    "whole tables under SAP's labels are told apart and read from the right columns (%i)",
    async (at) => {
      const { api, customer } = await openWorkspace();
      const fields = readFileSync(`${samples}public/sap/labels.tsv`, 'utf8')
        .split('\n')
        .map((line) => line.split('\t'));
      const table = (name, values, blanks) => {
        // The list is alphabetical. In the table itself NAME1, NAME2 and ORT01 come before their namesakes.
        const columns = fields
          .filter(([each]) => each === name)
          .sort((a, b) => Number(b[1] in values) - Number(a[1] in values));
        const cells = columns.map(([, field]) => values[field] ?? (blanks.includes(field) ? '' : 'other'));
        return fileOf(`${name}.txt`, [columns.map((column) => column[at]).join('\t'), cells.join('\t')]);
      };
      const general = {
        KUNNR: '7',
        NAME1: 'One',
        NAME2: 'Two',
        LAND1: 'IT',
        KTOKD: 'Z001',
        ADRNR: '70',
        ORT01: 'Lana',
      };
      const files = [
        table('KNVV', { KUNNR: '7', VWERK: '4101' }, ['LOEVM']),
        table('ADRC', { ADDRNUMBER: '70', SORT2: 'CODE' }, ['NATION']),
        table('KNA1', { ...general, SPRAS: 'I' }, ['LOEVM', 'AUFSD']),
        table('VBAK', { VBELN: '41', KUNNR: '7', GUEBG: '20260801', GUEEN: '20270731' }, []),
      ];
      expect((await api.imports.customersAndRooms({ anyName: true }, { files })).rows).toEqual([]);
      expect(await customer('7')).toMatchObject({
        name: 'One',
        name2: 'Two',
        code: 'CODE',
        language: 'it',
        address: { city: 'Lana' },
        providers: [{ plant: '4101' }],
        seasonPassTo: '2027-07-31',
      });
    },
  );
});
