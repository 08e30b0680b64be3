import { existsSync, readFileSync } from 'node:fs';
import ExcelJS from 'exceljs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { insertUser } from '../../src/service/users/store.ts';
import { fileOf, reportOf } from '../imports/importing.ts';
import { openCompanyCli } from '../support/cli.ts';
import { bytesOf, openCompany, refusal } from '../support/company.ts';
import { onBothDatabases, scratchFolder } from '../support/databases.ts';
import { holds } from '../support/properties.ts';

const pieces = ['=1+1', '007', '1-2', '+39', '@x', "'", "'=", '"', ',', ';', '|', '\n', '\r\n', '\t', ' ', '\u00A0'];
const words = ['見本', 'ｶﾞ', 'e\u0301', '🍎', '_x000D_', '<&>', '#N/A', 'Total', '1,234', '---', 'null'];
const awkward = fc
  .array(fc.constantFrom(...pieces, ...words), { minLength: 1, maxLength: 4 })
  .map((parts) => parts.join(''))
  .filter((text) => text.trim() !== '');
const maybe = (values) => fc.option(values, { freq: 3 });
const person = fc.record({
  first: awkward,
  last: awkward,
  note: maybe(awkward),
  customer: fc.constantFrom('200101', '400101', 'By hand'),
  digits: maybe(fc.constantFrom('007', '7', '12345678901234567890123')),
  volume: fc.constantFrom(0.01, 1.25, 1234, 99_999_999.99),
  enabled: fc.boolean(),
});

async function rowsOf(bytes) {
  const workbook = await new ExcelJS.Workbook().xlsx.load(bytes);
  const [header, ...rows] = workbook.worksheets[0].getSheetValues().filter(Boolean);
  return rows.map((row) => Object.fromEntries(header.flatMap((name, index) => [[name, row[index]]])));
}

onBothDatabases((dialect) => {
  test('whatever is exported imports again with every record unchanged', async () => {
    const { api, as, database } = await openCompany({ dialect });
    await api.customers.create({
      name: 'By hand',
      countryCode: 'IT',
      providers: '4101',
      shipToEmailContacts: "o'neil@example.com,b@example.com",
    });
    let serial = 0;
    async function add({ first, last, note, customer, digits, volume, enabled }) {
      const n = ++serial;
      const room = { name: `${first} ${n} ${last}`, volume, roomComments: note, enabled };
      await api.rooms.create({
        ...room,
        shipTo: customer,
        ...(digits && { number: n, capacity: volume, capacityUnit: 'BINS' }),
      });
      for (const phone of [note, '+1']) {
        await api.contacts.create({
          customer,
          firstname: first,
          lastname: last,
          phone,
          number: digits,
          customerPO: note,
          enabled,
        });
      }
      await api.customers.update({ id: (await api.customers.find({ reference: customer })).id, payerName: note });
      const reach = digits
        ? { role: 'plannerApplicator', providerIds: [4, 1], licenseNumber: note?.trim() }
        : { role: 'accountManager', countryCodes: ['NA', 'IT'] };
      const names = { firstname: first.trim(), lastname: last.trim() };
      const user = { username: `+${n}@example.com`, ...names, region: 1, enabled, ...reach };
      await database.write((tx) => insertUser(tx, user, new Date()));
      const { id } = await api.accountManagers.create({ number: `00${n}`, name: last });
      const productType = ['SMARTFRESH', 'HARVISTA', 'ACTIMIST', null][n % 4];
      if (n <= 8)
        await api.determinations.create({
          accountManager: { id },
          productType,
          [n <= 4 ? 'soldTo' : 'shipTo']: customer,
        });
      await api.accountManagers.update({ id, enabled });
    }
    const plain = { customer: '200101', digits: '007', volume: 1, enabled: true };
    await add({ ...plain, first: '#N/A', last: "'#N/A", note: '=1+1' });
    await add({ ...plain, first: '007', last: '"見本"', note: 'one\r\ntwo\nthree' });
    await holds(
      fc.asyncProperty(fc.array(person, { minLength: 6, maxLength: 6 }), async (people) => {
        for (const each of people) await add(each);
        const expected = {
          rooms: 6 + serial,
          contacts: 2 * serial,
          users: 10 + serial,
          accountManagers: serial + Math.min(serial, 8),
        };
        for (const [name, unchanged] of Object.entries(expected)) {
          for (const format of ['xlsx', 'csv']) {
            const download = await api.recordExports[name]({ format });
            const files = [fileOf(download.name, await bytesOf(download))];
            const { imports } = as('admin', { dryRun: true });
            const report = await reportOf(imports[name === 'rooms' ? 'customersAndRooms' : name]({}, { files }));
            expect(report, `${name}.${format}`).toMatchObject({ rows: [], created: 0, updated: 0, unchanged });
          }
        }
      }),
      { numRuns: 2, endOnFailure: true },
    );
  }, 60_000);

  test("the spec's links take its query keys, and give only what the caller reaches", async () => {
    const { api, serve } = await openCompany({ dialect });
    const { url, tokenOf } = await serve();
    await api.contacts.create({ customer: '200301', lastname: '=1+1' });
    async function column(user, path, name) {
      const answer = await fetch(`${url}/export/${path}${path.includes('?') ? '&' : '?'}token=${await tokenOf(user)}`);
      if (!answer.ok) return (await answer.json()).message;
      return (await rowsOf(Buffer.from(await answer.arrayBuffer()))).map((row) => row[name]).sort();
    }
    const rooms = (user, query) => column(user, `rooms/xlsx?${query}`, 'Room name');
    expect(await rooms('csr', 'providersIds=2,4&customersIds=&roomEnabled=true&filterName=')).toEqual([
      'Komora 1',
      '第1冷蔵庫',
    ]);
    expect(await rooms('csr', 'countries=IT&filterName=ca&filterVolume=800&filterCapacity=0')).toEqual(['CA 2']);
    expect(await rooms('planner', '')).toEqual(['007', 'CA 1', 'CA 2']);
    expect(await rooms('csr', 'roomEnabled=false')).toBe('No rooms to export, the list is empty');
    expect(await column('admin', 'users/xlsx?providerIds=3&name=ana&enabled=true&role=9', 'Providers')).toEqual([
      '4101, 4103, 4301, 4401',
    ]);
    expect(await column('coordinator', 'customers/xlsx', 'SAP number')).toEqual(['200101', '200102', '200301']);
    expect(await column('manager', 'contacts/xlsx', 'Last name')).toEqual(['=1+1']);
    expect(await column('planner', 'contacts/xlsx', 'Last name')).toBe('No contacts to export, the list is empty');
  });
});

test('an export hides room numbers from those whom the list does, and comes from one snapshot', async () => {
  const { api, as } = await openCompany();
  await api.rooms.update({ id: 1, number: 98_765 });
  const download = await as('planner').recordExports.rooms({ format: 'csv' });
  await api.rooms.update({ id: 1, name: 'Renamed' });
  expect(String(await bytesOf(download))).toContain('200101,CA 1,1250.5,M3,,,,,yes');
  expect((await refusal(as('planner').recordExports.rooms({ providers: '4301' }))).code).toBe('invalid');
});

test('the command says its scope and count, and writes no file for an empty list', async () => {
  const { planner } = await openCompanyCli();
  const out = `${scratchFolder()}/out.csv`;
  expect([(await planner(`exports account-managers --out ${out}`)).code, existsSync(out)]).toEqual([5, false]);
  expect((await planner(`exports account-managers --allow-empty --out ${out}`)).code).toBe(0);
  const { json, stderr } = await planner(`exports customers --country IT --out ${out} --json`);
  expect([json, stderr]).toEqual([
    { file: out, count: 2 },
    expect.stringContaining('2 customers: every region within your reach'),
  ]);
  expect(readFileSync(out, 'utf8')).toContain(',00118,Roma,');
});
