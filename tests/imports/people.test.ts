import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openCompanyCli } from '../support/cli.ts';
import { anOrder, openCompany, refusal } from '../support/company.ts';
import { onBothDatabases, scratchFolder } from '../support/databases.ts';
import { countsOf, fileOf, loaderOf, placesOf } from './importing.ts';

onBothDatabases((dialect) => {
  test("contacts are matched, their customers get emails and payers, and the spec's three counts say so", async () => {
    const company = await openCompany({ dialect });
    const { api } = company;
    const load = loaderOf(company, 'contacts');
    const everyone = async () =>
      (await api.contacts.page({ region: 'all' })).content.map((each) => `${each.lastname} ${each.phoneNumber}`);
    const header = 'Customer;First name;Last name;Phone;Contact number;Sold to emails;Payer number';
    const file = [
      header,
      '0000200101;Anna;Rossi;0473 1;007;"A@example.com; b@example.com";0000900',
      'Obsthof Müller;Bruno;Bianchi;0473 2;;;',
      '200101;Bruno;Bianchi;0473 2;;;',
      '200301.0;;;;;sad@example.com;',
    ];
    const first = await load(file);
    expect(countsOf(first)).toEqual({ created: 2, updated: 2 });
    expect(first.totals).toEqual({ updatedContacts: 2, customersWithEmails: 2, customersWithPayerInfo: 1 });
    expect(first.files[0]).toMatchObject({ rows: 4, used: 3, merged: 1 });
    expect(await api.customers.find({ reference: '200101' })).toMatchObject({
      soldToEmailContacts: ['a@example.com', 'b@example.com'],
      payerNumber: '900',
      contact: { lastname: 'Rossi', number: '007' },
    });
    expect(countsOf(await load(file))).toEqual({ unchanged: 3 });

    const changes = ['Customer,Last name,Phone,Contact number', '200101,Verdi,0473 1,007', '200101,BIANCHI,,'];
    expect((await load(changes, { dryRun: true })).rows.map(({ change }) => change)).toEqual([
      { field: 'lastname', from: 'Rossi', to: 'Verdi' },
      { field: 'lastname', from: 'Bianchi', to: 'BIANCHI' },
      { field: 'phone', from: '0473 2', to: null },
    ]);
    const wrong = await load(
      [
        header,
        '999;A;B;;;;',
        '200102;;;;12;;',
        '200102;Carla;Neri;;;;',
        '300101;D;E;;;one@example.com;',
        '300101;F;G;;;two@example.com;',
        '400101;H;I;;x1;jp@example.com;',
        '400101;J;K;;;;',
      ],
      { skipInvalid: true },
    );
    expect(placesOf(wrong, 'rejected')).toEqual([
      [2, 'Customer'],
      [3, 'Last name'],
      [5, 'Sold to emails'],
      [6, 'Sold to emails'],
      [7, 'Contact number'],
    ]);
    expect(wrong.rows.filter(({ heldBack }) => heldBack).map(({ rowIndex }) => rowIndex)).toEqual([8]);
    expect(await everyone()).toEqual(['Rossi 0473 1', 'Bianchi 0473 2', 'Neri null']);

    for (const { id } of [wrong, first]) await api.imports.undo({ id });
    expect(await everyone()).toEqual([]);
    expect(await api.customers.find({ reference: '200101' })).toMatchObject({
      soldToEmailContacts: [],
      payerNumber: null,
    });
  });

  test('account managers come with determinations, which a new order follows', async () => {
    const company = await openCompany({ dialect });
    const { api } = company;
    const load = loaderOf(company, 'accountManagers');
    const header = 'SAP number,Name,Email,Enabled,Product,Sold to,Ship to';
    const file = [
      header,
      '0071,Eva,eva@example.com,,smartfresh,200101,',
      '71,Eva,,,,,200102',
      '72,Max,,,,,',
      '72,Max,,,,,',
    ];
    expect(countsOf(await load(file))).toEqual({ created: 4 });
    expect(countsOf(await load(file))).toEqual({ unchanged: 4 });

    const wrong = await load([
      header,
      '71,Eva,,,HARVISTA,,',
      '72,Max,,,HARVISTA,,',
      '73,Ida,,,,200102,',
      '74,Udo,,no,,200301,',
      '75,Ann,,,,999,',
      '76,Bo,,,,,',
      '76,Bob,,,,400101,',
    ]);
    expect(placesOf(wrong, 'rejected').join(' ')).toBe(
      '2,SAP number 3,SAP number 4,Sold to 5,Enabled 6,Sold to 7,Name 8,Name',
    );
    expect(wrong.failure.message).toContain('Failed to import account manager.');

    const moved = await load([header, '72,Max,,,SMARTFRESH,200101,']);
    expect(moved.rows.map(({ change }) => change)).toEqual([{ field: 'accountManager', from: '71', to: '72' }]);
    await api.imports.undo({ id: moved.id });
    expect((await api.orders.create(anOrder)).accountManager.name).toBe('Eva');
    expect((await refusal(api.imports.undo({ id: 1 }))).errors).toEqual([
      { field: 'Account manager 71 "Eva"', message: 'It is used by orders.' },
    ]);
  });

  test('users follow the rules of the form, and never take a password', async () => {
    const company = await openCompany({ dialect });
    const { api, database } = company;
    const load = loaderOf(company, 'users');
    const header = 'Email,First name,Last name,Role,Providers,Countries,License number,Password';
    const report = await load([header, 'Pia@Example.com,Pia,Neu,Planner applicator,"4301, 4101",,007,Secret-123']);
    expect(placesOf(report, 'warning')).toEqual([[2, 'Password']]);
    expect(JSON.stringify(report)).not.toContain('Secret');
    const pia = await api.users.find({ reference: 'pia@example.com' });
    expect(pia).toMatchObject({ role: 'plannerApplicator', licenseNumber: '007', providers: [{ id: 1 }, { id: 3 }] });
    const stored = database.read.selectFrom('users').select('passwordHash').where('id', '=', pia.id);
    expect(await stored.execute()).toEqual([{ passwordHash: null }]);

    const wrong = await load([
      header,
      'a@example.com,A,B,accountManager,,,,',
      'b@example.com,,B,CSR,,,,',
      'c@example.com,A,B,planner,9999,,,',
      'pia@example.com,Pia,Neu,reporter,,,007,',
      'admin@example.com,A,B,admin,,,,',
    ]);
    expect(placesOf(wrong, 'rejected').join(' ')).toBe('2,Countries 3,First name 4,Providers 5,License number 6,Role');
    expect(wrong.rows[0].message).toBe('There needs to be at least one country selected!');
    expect(countsOf(await load(['Email,Enabled', 'pia@example.com,no', 'ana@example.com,']))).toEqual({
      updated: 1,
      unchanged: 1,
    });
    expect((await refusal(company.as('csr').imports.undo({ id: report.id }))).code).toBe('forbidden');
  });

  test.each([
    ['demote', 'csr'],
    ['remove', 'new'],
  ])('an undo does not %s the last super admin', async (_, name) => {
    const company = await openCompany({ dialect });
    const { id } = await loaderOf(
      company,
      'users',
    )(['Email,First name,Last name,Role', `${name}@example.com,A,B,superAdmin`]);
    const heir = company.as(name);
    await heir.users.update({ id: 1, role: 'admin' });
    expect((await refusal(heir.imports.undo({ id }))).message).toContain('it would leave no enabled super admin');
    await heir.users.update({ id: 1, role: 'superAdmin' });
    await company.api.imports.undo({ id });
    expect((await company.api.users.page({ role: 'superAdmin' })).totalElements).toBe(1);
  });
});

test('one file hands the role of super admin over, in any order of its rows', async () => {
  const load = loaderOf(await openCompany(), 'users');
  expect(countsOf(await load(['Email,Role', 'admin@example.com,admin', 'csr@example.com,superAdmin']))).toEqual({
    updated: 2,
  });
});

test('the brake stops a file that would clear many phones', async () => {
  const load = loaderOf(await openCompany(), 'contacts');
  const file = (phone) => [
    'Customer,Last name,Phone',
    ...Array.from({ length: 101 }, (_, n) => `200101,N${n},${phone}`),
  ];
  await load(file('1'));
  expect((await load(file(''))).failure.message).toContain('101 contacts out of 101');
  expect((await load(file(''), { allowMassChange: true })).updated).toBe(101);
});

test("the spec's routes take a file of any name, and refuse with a generalErrorMessage", async () => {
  const { url, tokenOf } = await (await openCompany()).serve();
  const headers = { authorization: `Bearer ${await tokenOf('csr')}` };
  async function upload(path, text) {
    const body = new FormData();
    body.set('file', new Blob([text]), 'Mappe 1.csv');
    const answer = await fetch(`${url}/v1/planner/${path}`, { method: 'POST', headers, body });
    return [answer.status, await answer.json()];
  }
  expect(await upload('contacts/import', 'Customer,Last name\n200101,Rossi\n')).toMatchObject([
    200,
    { totals: { updatedContacts: 1 } },
  ]);
  for (const [path, text, cause] of [
    ['contacts/import', 'Customer,Last name\n9,Rossi\n', 'Failed to import contacts.'],
    ['import/upload/account-manager', 'Name\nEva\n', 'SAP number'],
  ]) {
    expect(await upload(path, text)).toMatchObject([422, { generalErrorMessage: expect.stringContaining(cause) }]);
  }
});

test('the templates import as they are, and rejected rows are saved to mend', async () => {
  const { planner } = await openCompanyCli();
  const folder = scratchFolder();
  await planner('customers edit 200101 --payer-name Kept');
  for (const [kind, created, said] of [
    ['contacts', 1, ''],
    ['account-managers', 2, 'OK for the import'],
    ['users', 1, ''],
  ]) {
    const path = `${folder}/any.${kind === 'users' ? 'csv' : 'xlsx'}`;
    expect((await planner(['imports', 'template', kind, '--out', path])).stderr).not.toContain('--any-name');
    const { json, stderr } = await planner(['imports', kind, path, '--json']);
    expect([countsOf(json), stderr], kind).toEqual([{ created }, expect.stringContaining(said)]);
  }
  expect(readFileSync(`${folder}/any.csv`, 'utf8')).not.toMatch(/password/i);

  const { path } = fileOf('crm.csv', ['Customer,Last name', '200101,Rossi', '9,Neri']);
  const { code, stdout } = await planner(['imports', 'contacts', path, '--skip-invalid', '--rejects', folder]);
  expect([code, stdout]).toEqual([8, expect.stringContaining('Updated contacts: 1, customers with emails: 0')]);
  expect(readFileSync(`${folder}/crm.csv`, 'utf8')).toMatch(/Reason\n9,Neri,.*no customer/);
});
