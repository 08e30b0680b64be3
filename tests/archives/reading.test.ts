import { expect, test } from 'vitest';
import {
  alter,
  americanOrder,
  anOrder,
  bytesOf,
  everyRow,
  openCompany,
  polishOrder,
  refusal,
} from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';
import { archive, finished, numbersOf } from './support.ts';

/** 100001 to 100003 are Italian and 100004 Polish, all in "old". 100005 is American, in "west". 100006 is live. */
async function openArchives(options = {}) {
  const company = await openCompany(options);
  const { api } = company;
  await api.accountManagers.create({ number: '5001', name: 'Mara Example' });
  await api.contacts.create({ customer: '200101', firstname: 'Anna', lastname: 'Huber', phoneNumber: '0473 12' });
  await api.contacts.create({ customer: '200301', lastname: 'Nowak' });
  const first = await finished(company, { customerPO: 'PO-7', accountManager: '5001' });
  await finished(company, { shipTo: '200102', room: '007', applicationDate: '2026-09-15 23:30' }, -1);
  await finished(company, { crop: 'PEAR', customerPO: 'PO-70', applicationDate: '2026-09-16' }, 7);
  await finished(company, polishOrder);
  await finished(company, americanOrder);
  await api.orders.create(anOrder);
  const history = await api.orders.history({ id: first.id });
  const { id: archiveId } = await archive(api, { providers: '4101,4103' });
  await archive(api, { archiveName: 'west', providers: '4301' });
  return { ...company, first, history, archiveId };
}

const namesOf = (records) => records.map(({ name }) => name);
const found = async (api, text) => (await api.search.find({ text })).hits.filter(({ archive }) => archive);
const hitNumbers = async (api, text) => (await found(api, text)).map(({ number }) => number);
const contactsOf = async (api, archiveId) =>
  String(await bytesOf(await api.archives.contacts({ archiveId, format: 'csv' })));

onBothDatabases((dialect) => {
  test('an archived order is found, and reads the same, after everything on it is renamed', async () => {
    const { api, database, first, history, archiveId } = await openArchives({
      dialect,
      clock: () => new Date('2026-09-16T03:00:00Z'),
    });
    const contacts = await contactsOf(api, archiveId);
    expect(contacts).toMatch(/Anna,Huber,0473 12.*Obsthof Müller\s+.*Nowak/);
    await api.customers.update({ id: 1, name: 'Zeta Fruit', phone: '1' });
    await api.contacts.update({ id: 1, lastname: 'Renamed' });
    await api.rooms.update({ id: 1, name: 'Renamed', volume: 5 });
    await alter(database, 'users', first.applicatorId, { username: 'new@example.com', lastname: 'Renamed' });
    for (const table of ['providers', 'accountManagers']) await alter(database, table, 1, { name: 'Renamed' });
    await alter(database, 'crops', first.crop.id, { name: 'RENAMED' });
    await alter(database, 'materials', first.materialOrdersPlanned[0].id, { name: 'Renamed' });

    const key = { archiveId, orderId: first.id };
    expect(await api.archives.order(key)).toMatchObject({ ...first, pk: { id: first.id, archiveId } });
    expect(await api.archives.history(key)).toEqual(history);
    expect(await contactsOf(api, archiveId)).toBe(contacts);

    expect(namesOf(await api.archives.providers({ archive: archiveId }))).toEqual([
      'Service Alto Adige',
      'Serwis Grójec',
    ]);
    expect(namesOf(await api.archives.soldTos({ archiveId, ids: '1' }))).toEqual(['Obsthof Müller']);
    expect(namesOf(await api.archives.soldTos({ archiveId }))).toEqual(['Obsthof Müller', 'Sad Łąkowy']);
    expect(namesOf(await api.archives.shipTos({ archiveId, soldToId: 1 }))).toEqual([
      "Magazzino Sant'Anna",
      'Obsthof Müller',
    ]);
    expect(namesOf(await api.archives.currentShipTos({ soldToId: 1 }))).toEqual(["Magazzino Sant'Anna", 'Zeta Fruit']);

    const searches = [
      [{ archive: 'OLD' }, [4, 3, 2, 1]],
      [{ archiveId, providersIds: [2] }, [4]],
      [{ soldToId: 1, shipToId: 2 }, [2]],
      [{ crop: 'PEAR' }, [3]],
      [{ status: 'completed' }, [5, 4, 3, 1]],
      [{ archiveId, status: -1 }, [2]],
      [{ archiveId, specialProcess: 'DROP_OFF' }, []],
      [{ applicationScheduledFrom: '2026-09-15', applicationScheduledTo: '2026-09-15' }, [2]],
      [{ ids: [1, 5, 6] }, [5, 1]],
      [{ customer: 'muller' }, [3, 2, 1]],
      [{ customer: 'zeta' }, [3, 2, 1]],
      [{ room: 'ca 1' }, [3, 1]],
      // No live order has this one's time zone.
      [{ period: 'this-week', countries: 'US' }, [5]],
      [{ archiveId, sort: { field: 'shipToName' } }, [2, 1, 3, 4]],
    ];
    for (const [filter, numbers] of searches) {
      expect([filter, numbersOf(await api.archives.page(filter))]).toEqual([filter, numbers.map((n) => 100000 + n)]);
    }
    const byName = { archiveId, pageSize: 3, sort: { field: 'soldToName' } };
    const { next, totalElements } = await api.archives.page(byName);
    expect([totalElements, numbersOf(await api.archives.page({ ...byName, after: next }))]).toEqual([4, [100004]]);
    expect(await everyRow(api.archives.page.all({ status: 'completed' }))).toHaveLength(4);

    expect(await found(api, '100001')).toMatchObject([
      {
        kind: 'archived-order',
        id: first.id,
        exact: true,
        archive: 'old',
        archiveId,
        title: 'Obsthof Müller · CA 1 · PO-7',
      },
    ]);
    expect(await hitNumbers(api, 'po-7')).toEqual([100001, 100003]);
    expect(await hitNumbers(api, '100005, 100006')).toEqual([100005]);
    expect(await hitNumbers(api, '10000')).toHaveLength(5);
    for (const name of ['zeta', 'müller']) expect(await hitNumbers(api, name)).toEqual([100003, 100002, 100001]);
  });
});

test('each role reads only the archived orders within its reach', async () => {
  const { api, as, archiveId } = await openArchives();
  expect(namesOf(await api.archives.list())).toEqual(['old']);
  expect(namesOf(await api.archives.list({ region: 'all' }))).toEqual(['west', 'old']);

  const reach = { provider: [3, 2, 1], manager: [4], coordinator: [4, 3, 2, 1] };
  for (const [user, ids] of Object.entries(reach)) {
    const { archives } = as(user);
    const numbers = ids.map((id) => 100000 + id);
    expect(await archives.list({ region: 'all' })).toMatchObject([
      { ordersCount: ids.length, hasContactsExport: true },
    ]);
    expect(numbersOf(await archives.page({ ids: [1, 2, 3, 4, 5] }))).toEqual(numbers);
    expect(await hitNumbers(as(user), '10000')).toEqual(numbers);
    expect((await refusal(archives.find({ name: 'west' }))).code).toBe('not_found');
  }

  const { archives } = as('provider');
  expect(namesOf(await archives.providers({ archive: archiveId }))).toEqual(['Service Alto Adige']);
  expect(await archives.soldTos({ archiveId, ids: [2] })).toEqual([]);
  expect(await archives.shipTos({ archiveId, soldToId: 3 })).toEqual([]);
  expect(await contactsOf(as('provider'), archiveId)).not.toContain('Nowak');
  for (const route of ['order', 'history', 'files']) {
    expect((await refusal(archives[route]({ archiveId, orderId: 4 }))).code).toBe('not_found');
  }

  // A planner may not read archives, and learns only where an order of their own has gone.
  expect(await found(as('planner'), '100001')).toEqual([]);
  expect((await refusal(as('planner').orders.get({ id: 1 }))).message).toBe('Order 100001 is in the archive "old".');
  expect((await refusal(as('planner').orders.get({ id: 4 }))).message).toBe('There is no order with the id 4.');
  expect((await refusal(as('planner').archives.locate({ number: 100004 }))).code).toBe('not_found');

  for (const nothing of [{}, { status: '', providersIds: [], soldToId: null }]) {
    expect((await refusal(api.archives.page(nothing))).message).toBe(
      'Please, select at least one field to make search.',
    );
  }
  expect(await api.archives.crops({ code: 'IT' })).toEqual(await api.crops.ofCountry({ code: 'IT' }));
});
