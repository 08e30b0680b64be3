import { expect, test } from 'vitest';
import { candidates } from '../../src/resources/pickers.ts';
import { openWorkspace, plantsOf } from '../imports/importing.ts';
import { alter, openCompany, refusal, userOfRole, wrongFields } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';

const emails = (count) => Array.from({ length: count }, (_, index) => `a${index}@example.com`);
const namesOf = (records) => records.map(({ name }) => name);

onBothDatabases((dialect) => {
  test("the spec's payload makes a customer, which can be sent back unchanged but not stale", async () => {
    const { api } = await openCompany({ dialect });
    const made = await api.customers.create({
      name: "O'Neil 100%_ \u001b[2J",
      number: '0000100777',
      accountGroup: 'Z002',
      address: { city: 'Meran', country: { name: 'Italy' }, countryCode: 'IT' },
      providers: [{ id: 1, type: 2, action: 'new' }],
      providerId: 2,
      defaultProviderId: 2,
      shipToEmailContacts: ' a@example.com , B@example.com',
      awp_update: true,
      payerNumber: '0042',
      seasonPass: '40000001',
      seasonPassTo: '9999-12-31',
      seasonPassProducts: 'SmartFresh 3,3%',
      contact: { firstname: 'Anna', phone: '0473 555 123', number: '12' },
    });
    expect(made).toMatchObject({
      name: "O'Neil 100%_ \u001b[2J",
      number: '100777',
      type: 2,
      region: 1,
      plant: '4103',
      shipToEmailContacts: ['a@example.com', 'b@example.com'],
      awpUpdate: true,
      payerNumber: '42',
      seasonPassProducts: ['SmartFresh 3,3%'],
      contact: { firstname: 'Anna', number: '12' },
    });
    expect(await api.customers.update(made)).toEqual(made);

    await api.customers.update({ ...made, contact: { ...made.contact, phone: '1' }, seasonPass: null });
    expect(await api.customers.get({ id: made.id })).toMatchObject({ seasonPassTo: null, seasonPassProducts: [] });
    expect((await refusal(api.customers.update({ ...made, name: 'Late' }))).code).toBe('conflict');
    const [, edit] = await api.customers.history({ id: made.id });
    expect(edit.changes).toContainEqual({ field: 'contact.phone', from: '0473 555 123', to: '1' });
  });

  test("one refusal lists every wrong field, in the spec's words", async () => {
    const { api } = await openCompany({ dialect });
    const wrong = { type: 2, number: 'A12', soldToEmailContacts: emails(11), shipToEmailContacts: 'a@example.com,b' };
    expect((await refusal(api.customers.create(wrong))).message).toBe('Create ShipTo error');
    expect(await wrongFields(api.customers.create(wrong))).toEqual({
      name: 'Name can not be empty',
      countryCode: 'Country must be selected',
      number: 'Customer number is not a number',
      soldToEmailContacts: 'More than 10 sold to emails provided',
      shipToEmailContacts: 'One or more emails are invalid',
    });

    const edit = {
      id: 1,
      type: 'sold-to',
      number: '200102',
      defaultProvider: '4103',
      shipToEmailContacts: emails(11),
      soldToEmailContacts: emails(10),
      seasonPass: '1',
      seasonPassFrom: '2026-09-02',
      seasonPassTo: '2026-09-01',
      contact: { id: 99, lastname: 'Huber' },
    };
    expect((await refusal(api.customers.update(edit))).message).toBe('Edit SoldTo error');
    expect(await wrongFields(api.customers.update(edit))).toEqual({
      type: expect.stringContaining('It has rooms'),
      number: 'Already exists',
      defaultProvider: expect.stringContaining('not one of its providers'),
      shipToEmailContacts: 'More than 10 ship to emails provided',
      seasonPassTo: expect.stringContaining('before it starts'),
      'contact.id': expect.stringContaining('no contact'),
    });
    const unknownAction = api.customers.update({ id: 1, providers: [{ id: 1, action: 'burn' }] });
    expect(await wrongFields(unknownAction)).toHaveProperty('providerAction');
  });

  test("a planner neither sees nor loses a shared customer's other provider", async () => {
    const { api, as } = await openCompany({ dialect });
    await api.customers.update({ id: 1, addProviders: '4103', defaultProvider: '4103' });
    const { customers } = as('planner');
    const seen = await customers.get({ id: 1 });
    expect([plantsOf(seen), seen.plant]).toEqual([['4101'], null]);
    await customers.update({ ...seen, phone: '1' });
    expect(plantsOf(await api.customers.get({ id: 1 }))).toEqual(['4101', '4103 (default)']);

    expect(await wrongFields(customers.update({ id: 1, removeProviders: '4103' }))).toHaveProperty('removeProviders');
    expect((await refusal(customers.update({ id: 1, removeProviders: '4101' }))).code).toBe('forbidden');
    for (const change of [{ awpUpdate: true }, { seasonPass: '1' }, { number: '5' }]) {
      expect((await refusal(customers.update({ id: 1, ...change }))).code).toBe('forbidden');
    }
    for (const call of ['get', 'disable', 'isEnabled', 'shipToDetails', 'ofProvider']) {
      expect((await refusal(customers[call]({ id: 3 }))).code).toBe('not_found');
    }
    expect(namesOf(await customers.shipTos())).toEqual(["Magazzino Sant'Anna", 'Obsthof Müller']);
    expect(plantsOf(await customers.create({ name: 'Mine', countryCode: 'IT' }))).toEqual(['4101 (default)']);

    const deleted = await api.customers.update({
      id: 1,
      providers: [{ id: 2, action: 'deleted' }],
      defaultProviderId: 2,
    });
    expect(plantsOf(deleted)).toEqual(['4101 (default)']);
  });

  test('the list has every filter, and the lists of a form follow what each provider serves', async () => {
    const { api } = await openCompany({ dialect });
    await api.customers.update({ id: 3, awpUpdate: true, providers: [{ id: 1, type: 2, action: 'new' }] });
    await api.customers.update({ id: 4, seasonPass: '7', enabled: false });
    const ids = async (filter) => (await api.customers.page({ region: 'all', ...filter })).content.map(({ id }) => id);
    expect(await ids({})).toEqual([2, 1, 4, 3, 5]);
    const filters = [
      [{ name: 'LAKOWY' }, [3]],
      [{ name: '%' }, []],
      [{ number: '0000200102' }, [2]],
      [{ providers: '4101' }, [2, 1, 3]],
      [{ countries: 'jp' }, [5]],
      [{ awpUpdate: true }, [3]],
      [{ accountGroup: 'Z002' }, [2]],
      [{ type: 'ship-to' }, [2]],
      [{ seasonPass: true }, [4]],
      [{ seasonPass: false, enabled: false }, []],
    ];
    for (const [filter, expected] of filters) expect(await ids(filter), JSON.stringify(filter)).toEqual(expected);

    expect(namesOf(await api.customers.soldTos({ ids: '1,3' }))).toEqual(['Obsthof Müller', 'Orchards, Inc.']);
    expect((await api.customers.shipTos({ ids: [1] })).map(({ id }) => id)).toEqual([2, 1, 3]);
    expect(await api.customers.ofProvider({ id: 3 })).toEqual([]);
    expect(namesOf((await api.customers.shipToDetails({ id: 1 })).rooms)).toEqual(['CA 1', 'CA 2']);
    expect(await candidates(api, 'soldTos', '', { provider: '4101' })).toEqual([
      { label: 'Obsthof Müller (200101)', reference: { id: 1 }, word: '200101' },
    ]);
  });
});

test('customers with one name and no number are told apart by their id', async () => {
  const { customers } = (await openCompany()).api;
  for (const city of ['Lana', 'Meran']) await customers.create({ name: 'Huber', number: 0, countryCode: 'IT', city });
  expect((await refusal(customers.find({ reference: 'Huber' }))).message).toContain('id:7 Huber (Meran)');
  expect(await customers.find({ reference: 'id:7' })).toMatchObject({ number: null, address: { city: 'Meran' } });
});

test('who may add and edit a customer depends on its type and region', async () => {
  const { api, as, database } = await openCompany();
  const six = ['superAdmin', 'admin', 'coordinator', 'planner', 'plannerApplicator', 'serviceProvider'];
  const three = ['superAdmin', 'admin', 'coordinator'];
  const but = (role, roles) => roles.filter((each) => each !== role);
  const spec = {
    IT: { region: 1, soldTo: six, shipTo: six },
    CL: { region: 2, soldTo: but('admin', three), shipTo: but('admin', six) },
    US: { region: 3, soldTo: three, shipTo: six },
    JP: { region: 4, soldTo: three, shipTo: six },
  };
  const allowed = async (call) => {
    const roles = [];
    for (const [role, name] of Object.entries(userOfRole)) {
      await call(as(name, { dryRun: true }).customers, role).then(
        () => roles.push(role),
        (error) => expect(error.code).toBe('forbidden'),
      );
    }
    return roles;
  };
  const coordinator = await as('coordinator').auth.myAccount();

  for (const [countryCode, { region, soldTo, shipTo }] of Object.entries(spec)) {
    await alter(database, 'users', coordinator.id, { region });
    for (const [type, roles] of [
      [1, soldTo],
      [2, shipTo],
      [3, soldTo],
    ]) {
      const customer = { name: 'New', type, countryCode };
      const { id } = await api.customers.create({ ...customer, providers: '4101' });
      // Outside EMEA the provider 4101 is beyond the coordinator's reach, and a coordinator needs none.
      const add = (customers, role) =>
        customers.create({ ...customer, providers: role === 'coordinator' ? [] : '4101' });
      expect(await allowed(add), `add ${type} ${countryCode}`).toEqual(roles);
      expect(await allowed((customers) => customers.update({ id, city: 'X' })), `edit ${type} ${countryCode}`).toEqual(
        roles,
      );
      const mayRetype = but('planner', type === 2 ? six : roles);
      expect(await allowed((customers) => customers.update({ id, type: type === 3 ? 2 : 3 }))).toEqual(mayRetype);
    }
  }
  expect((await refusal(as('csr').customers.update({ id: 1, countryCode: 'CL' }))).message).toContain('in LAR');
});

test('an import keeps what people added, and leaves a blocked provider alone', async () => {
  const { api, customer, load } = await openWorkspace();
  const kna1 = (flag) => ({ kna1: ['KUNNR,NAME1,LAND1,KTOKD,LOEVM', `100101,Obsthof Müller,IT,Z001,${flag}`] });
  const { id } = await customer('100101');
  await api.customers.update({ id, soldToEmailContacts: 'a@example.com', addProviders: '4201' });
  await load({ ...kna1('X'), knvv: ['KUNNR,VWERK', '100101,4101'] });
  const imported = await customer('100101');
  expect(imported).toMatchObject({ enabled: false, soldToEmailContacts: ['a@example.com'] });
  expect(plantsOf(imported)).toEqual(['4101 (default)', '4201']);

  // Enabled and then disabled by a person, it is no longer SAP's to enable.
  await api.customers.enable({ id });
  await api.customers.disable({ id });
  await load(kna1(''));
  expect(await api.customers.isEnabled({ id })).toBe(false);

  const provider = await api.providers.find({ reference: '4101' });
  const plants = { plants: ['WERKS,NAME1,LAND1', '4101,Renamed,IT'] };
  await api.providers.update({ id: provider.id, awpUpdate: true, emailsJson: 'p@example.com' });
  expect(await load(plants)).toMatchObject({ skipped: 1, updated: 0 });
  await api.providers.update({ id: provider.id, awpUpdate: false });
  await load(plants);
  expect(await api.providers.get({ id: provider.id })).toMatchObject({
    name: 'Renamed',
    emailsJson: ['p@example.com'],
  });
});
