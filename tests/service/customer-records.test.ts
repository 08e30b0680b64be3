import { expect, test } from 'vitest';
import { findAccountManager } from '../../src/service/determinations/match.ts';
import { openCompanyCli } from '../support/cli.ts';
import { alter, anOrder, openCompany, refusal, wrongFields } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';

const idsOf = (list) => (list.content ?? list).map(({ id }) => id);

onBothDatabases((dialect) => {
  test("contacts are listed, lead a search to their customer, and stay within their customer's reach", async () => {
    const { api, as } = await openCompany({ dialect });
    const { contacts } = api;
    const zoe = await contacts.create({
      customer: '200101',
      firstname: 'Zoë',
      lastname: 'Huber',
      phone: '+39 333 12-345',
    });
    await contacts.create({ customerId: 3, lastname: 'Wałęsa', phoneNumber: '600 700 800' });
    await contacts.create({ customer: '200101', firstname: 'Bert' });
    expect(await contacts.update(zoe)).toEqual(zoe);
    expect(await wrongFields(contacts.create({ customer: '9', number: '1a' }))).toEqual({
      customer: expect.stringContaining('There is no customer'),
      number: 'Contact number must be only numbers',
      lastname: 'A contact needs a name or a phone.',
    });
    expect(await wrongFields(contacts.update({ id: 1, customerId: 2 }))).toHaveProperty('customer');

    const found = async (text, user = api) => (await user.search.find({ text })).hits.map(({ number }) => number);
    expect([await found('zoe huber'), await found('33312345'), await found('huber lana')]).toEqual(
      Array(3).fill(['200101']),
    );
    expect([await found('walesa'), await found('walesa', as('planner'))]).toEqual([['200301'], []]);

    expect(idsOf(await contacts.page())).toEqual([3, 2, 1]);
    expect(idsOf(await contacts.page({ phone: '600-700' }))).toEqual([2]);
    expect(idsOf(await as('planner').contacts.page())).toEqual([3, 1]);
    expect((await refusal(as('planner').contacts.disable({ id: 2 }))).code).toBe('not_found');

    expect((await api.customers.get({ id: 1 })).contact.firstname).toBe('Zoë');
    await contacts.disable({ id: 1 });
    expect((await api.customers.get({ id: 1 })).contact.firstname).toBe('Bert');
    expect(idsOf(await contacts.page({ enabled: false, customers: '200101' }))).toEqual([1]);
  });

  test('a provider has three email lists, and serves its own country and those it is given', async () => {
    const { api, as } = await openCompany({ dialect });
    const { providers } = api;
    const saved = await providers.update({
      id: 1,
      number: '0077',
      emailsJson: '["a@example.com","b@example.com"]',
      missingChecklistEmailsJson: 'c@example.com, d@example.com',
      ecofogDistributionEmailsJson: ['e@example.com'],
      countriesCode: ['PL'],
    });
    expect(saved).toMatchObject({
      version: 2,
      emailsJson: ['a@example.com', 'b@example.com'],
      missingChecklistEmailsJson: ['c@example.com', 'd@example.com'],
      ecofogDistributionEmailsJson: ['e@example.com'],
      countriesCode: ['IT', 'PL'],
    });
    expect(await providers.update(saved)).toEqual(saved);
    expect((await refusal(providers.update({ id: 1, version: 1, name: 'Late' }))).code).toBe('conflict');
    const wrong = providers.create({ plant: '4101', countryCode: 'IT', countriesCode: 'XX', emailsJson: '[oops' });
    expect(Object.keys(await wrongFields(wrong)).sort()).toEqual(['countriesCode', 'emailsJson', 'name', 'plant']);

    expect(idsOf(await providers.every())).toEqual([1, 4, 3, 2]);
    expect(idsOf(await providers.page({ number: '77' }))).toEqual([1]);
    expect(idsOf(await providers.ofRegion({ region: 3 }))).toEqual([3]);
    expect(idsOf(await providers.ofCountry({ code: 'pl' }))).toEqual([1, 2]);
    expect(idsOf(await providers.ofCustomer({ code: 'PL', customerId: 3 }))).toEqual([2]);
    expect(idsOf(await as('planner').providers.ofCountry({ code: 'PL' }))).toEqual([1]);
  });

  test('the most specific determination of an enabled account manager decides', async () => {
    const { api, as, database } = await openCompany({ dialect });
    const rules = [
      { productType: 'HARVISTA' },
      { productType: 'HARVISTA_SELF_APPLICATION' },
      { soldTo: '200101' },
      { soldTo: '200101', productType: 'SMARTFRESH' },
      { shipTo: '200102' },
    ];
    for (const [index, rule] of rules.entries()) {
      const { id } = await api.accountManagers.create({ number: 9001 + index, name: `Manager ${index + 1}` });
      await api.determinations.create({ ...rule, accountManagerId: id });
    }
    const manager = (type, soldToId, shipToId) => findAccountManager(database.read, { type, soldToId, shipToId });
    expect(await manager('SMARTFRESH', 3, 3)).toBeNull();
    expect(await manager('HARVISTA_MAINTENANCE_SERVICE', 3, 3)).toBe(1);
    expect(await manager('HARVISTA_SELF_APPLICATION', 3, 3)).toBe(2);
    expect(await manager('HARVISTA', 1, 1)).toBe(3);
    expect(await manager('SMARTFRESH', 1, 1)).toBe(4);
    expect(await manager('SMARTFRESH', 1, 2)).toBe(5);
    await api.accountManagers.disable({ id: 5 });
    expect(await manager('SMARTFRESH', 1, 2)).toBe(4);

    const create = (rule) => wrongFields(api.determinations.create({ accountManager: '9001', ...rule }));
    expect(await create({ soldTo: '200101' })).toEqual({ productType: expect.stringContaining('Determination 3') });
    expect(await create({})).toEqual({ soldTo: 'Name a product, a sold-to or a ship-to.' });
    expect(Object.keys(await create({ soldTo: '200102', accountManager: '9005' }))).toEqual([
      'accountManager',
      'soldTo',
    ]);
    const fourth = await api.determinations.get({ id: 4 });
    expect(await api.determinations.update(fourth)).toEqual(fourth);

    expect(idsOf(await api.determinations.page({ soldTo: '200101' }))).toEqual([3, 4]);
    expect(idsOf(await as('manager').determinations.page())).toEqual([1, 2]);
    expect((await refusal(api.accountManagers.remove({ id: 1 }))).message).toBe('Failed to Delete');
    await api.determinations.remove({ id: 1 });
    await api.accountManagers.remove({ id: 1 });
    expect(idsOf(await as('planner').accountManagers.every())).toEqual([2, 3, 4, 5]);
  });

  test('a season is its name, of at most 20 characters, and goes only while it is empty', async () => {
    const company = await openCompany({ dialect });
    const { seasons, lists } = await (await company.serve()).as('admin');
    for (const id of ['2025/26', 'é'.repeat(20), '2024']) await seasons.create({ id });
    expect(idsOf(await seasons.page())).toEqual(['é'.repeat(20), 'CURRENT', '2025/26', '2024']);
    expect(await lists.seasons()).toEqual(['é'.repeat(20), 'CURRENT', '2025/26', '2024']);
    for (const id of ['x'.repeat(21), 'current', 'ALL', ' ', '..']) {
      expect(await wrongFields(seasons.create({ id })), id).toHaveProperty('name');
    }
    const order = await company.api.orders.create(anOrder);
    await alter(company.database, 'orders', order.id, { season: '2024' });
    expect((await refusal(seasons.remove({ id: '2024' }))).hint).toBe('The season 2024 holds 1 order.');
    expect((await refusal(seasons.remove({ id: 'CURRENT' }))).code).toBe('invalid');
    await seasons.remove({ id: '2025/26' });
    expect((await seasons.page()).totalElements).toBe(3);
  });
});

test('an admin sets up a customer from the command line', async () => {
  const { planner } = await openCompanyCli();
  const lines = [
    'providers create --plant 4109 --name "Service Tirol" --country AT --serves IT --emails a@example.com',
    'customers create --name Huber --country IT --provider 4109 --number 100777',
    'contacts create --customer 100777 --firstname Anna --lastname Huber',
    'contacts edit "anna huber" --phone 0473',
    'account-managers create --number 9001 --name "Eva Rossi" --email eva@example.com',
    'account-managers determinations create --manager eva@example.com --sold-to 100777',
    'seasons create 2025-26',
  ];
  for (const line of lines) expect(await planner(line), line).toMatchObject({ code: 0 });

  const shown = (await planner('customers show 100777 --json')).stdout;
  const edit = 'customers edit 100777 --file - --city Lana --add-provider 4101 --block-sync --json';
  expect((await planner(edit, { stdin: shown })).json).toMatchObject({
    address: { city: 'Lana' },
    providers: [{ plant: '4101' }, { plant: '4109' }],
    plant: '4109',
    awpUpdate: true,
    contact: { phone: '0473' },
  });
  expect((await planner(edit, { stdin: shown })).code).toBe(6);
  expect((await planner('customers disable 100777 999')).code).toBe(8);
  const match = await planner('account-managers match --product harvista --sold-to 100777 --json');
  expect(match.json.accountManagerName).toBe('Eva Rossi');
  expect((await planner('account-managers match --product harvista --sold-to 200101')).code).toBe(5);
});

test('an address that is one text is refused, not dropped', async () => {
  const { api } = await openCompany();
  expect(await wrongFields(api.customers.update({ id: 1, address: 'Via Roma 1, Lana' }))).toHaveProperty('address');
});

test('a number of more than ten characters sorts by its start', async () => {
  const { api } = await openCompany();
  for (const number of ['B0000000001', '99', 'A0000000002', '100'])
    await api.accountManagers.create({ number, name: number });
  const { content } = await api.accountManagers.page({ sort: { field: 'number', dir: 'asc' } });
  expect(content.map(({ number }) => number)).toEqual(['99', '100', 'A0000000002', 'B0000000001']);
});
