import { expect, test } from 'vitest';
import { openCompany, refusal, wrongFields } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';

onBothDatabases((dialect) => {
  test("a new room takes its country's unit, and its history says who made it", async () => {
    const { api, as } = await openCompany({ dialect });
    const room = await as('ana').rooms.create({ shipTo: '300101', name: 'Room 13', volume: '900,25' });
    expect(room).toMatchObject({ version: 1, unit: 'FT3', volume: 900.25, enabled: true, capacity: null });
    expect(await api.rooms.history({ id: room.id })).toMatchObject([{ user: 'ana@example.com', action: 'create' }]);
  });

  test('one refusal lists every wrong field', async () => {
    const { api } = await openCompany({ dialect });
    const error = await refusal(api.rooms.create({ shipTo: '200101', name: 'ca 1', volume: 1.234, capacity: 5 }));
    expect(error.message).toBe('Create room error');
    expect(error.errors).toEqual([
      { field: 'volume', message: 'must have at most 2 decimals' },
      { field: 'name', message: 'This customer already has a room of that name.' },
      { field: 'capacityUnit', message: 'If capacity is set, capacity unit is required' },
    ]);
  });

  test('an edit changes only what it names, and a stale one is refused', async () => {
    const { api } = await openCompany({ dialect });
    expect(await api.rooms.update({ id: 1, version: 1, volume: 1300 })).toMatchObject({ name: 'CA 1', version: 2 });
    expect((await refusal(api.rooms.update({ id: 1, version: 1, name: 'Mine' }))).code).toBe('conflict');
    expect(await api.rooms.history({ id: 1 })).toMatchObject([
      { action: 'edit', changes: [{ field: 'volume', from: 1250.5, to: 1300 }] },
    ]);
  });

  test('of ten edits that read the same version, one is saved', async () => {
    const { api } = await openCompany({ dialect });
    const edits = Array.from({ length: 10 }, (_, index) => api.rooms.update({ id: 1, version: 1, volume: index + 1 }));
    const outcomes = await Promise.allSettled(edits);
    expect(outcomes.map(({ reason }) => reason?.code ?? 'saved').sort()).toEqual([
      ...Array(9).fill('conflict'),
      'saved',
    ]);
  });

  test('a room sent back as it was read stays as it is, even from a role that does not see its number', async () => {
    const { api, as } = await openCompany({ dialect });
    await api.rooms.update({ id: 1, number: 77 });
    const seen = await as('planner').rooms.get({ id: 1 });
    expect(seen.number).toBeNull();
    expect(await as('planner').rooms.update(seen)).toEqual(seen);
    expect(await api.rooms.get({ id: 1 })).toMatchObject({ number: 77, version: 2 });
  });

  test('a room cannot move to another customer', async () => {
    const { api } = await openCompany({ dialect });
    expect(Object.keys(await wrongFields(api.rooms.update({ id: 1, shipToId: 2 })))).toEqual(['shipTo']);
  });

  test("another provider's room is not found, to read or to change", async () => {
    const { rooms } = (await openCompany({ dialect })).as('planner');
    for (const call of [() => rooms.get({ id: 4 }), () => rooms.disable({ id: 4 }), () => rooms.isEnabled({ id: 4 })]) {
      expect((await refusal(call())).code).toBe('not_found');
    }
    expect(await rooms.ofShipTo({ shipToId: 3 })).toEqual([]);
  });

  test('the list has every filter, and an order is offered only enabled rooms', async () => {
    const { api } = await openCompany({ dialect });
    await api.rooms.update({ id: 2, capacity: 400, capacityUnit: 'BINS', enabled: false });
    const names = async (filter) =>
      (await api.rooms.page({ region: 'all', sort: { field: 'name' }, ...filter })).content.map(({ name }) => name);
    expect(await names({ providers: '4103' })).toEqual(['Komora 1']);
    expect(await names({ countries: ['US'] })).toEqual(['Room 12']);
    expect(await names({ volume: '415,25' })).toEqual(['007']);
    expect(await names({ capacity: 400 })).toEqual(['CA 2']);
    expect(await names({ capacity: 0, name: 'ca' })).toEqual(['CA 1']);
    expect(await names({ enabled: false })).toEqual(['CA 2']);
    expect((await api.rooms.ofShipTo({ shipToId: 1, soldToId: 1 })).map(({ name }) => name)).toEqual(['CA 1']);
  });
});

test('every list of records refuses a country that does not exist, where an empty list would hide the typo', async () => {
  const { api } = await openCompany();
  for (const feature of ['rooms', 'contacts', 'customers', 'providers', 'users', 'crops', 'rates', 'varieties']) {
    expect(await wrongFields(api[feature].page({ countries: ['UK'] })), feature).toEqual({
      countries: expect.stringContaining('"UK" is not a country'),
    });
  }
});
