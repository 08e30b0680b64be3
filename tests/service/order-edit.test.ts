import { describe, expect, test } from 'vitest';
import { asInput } from '../../src/api/order-input.ts';
import { alter, americanOrder, anOrder, openCompany, refusal, wrongFields } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';
import { fixtureOf } from '../support/order-inputs.ts';

/** The test company with one order. `edit` changes that order, or the one of the patch's `id`. */
async function withOrder(input = {}, options = {}) {
  const company = await openCompany(options);
  const order = await company.api.orders.create({ ...anOrder, ...input });
  const edit = (patch) => company.api.orders.update({ id: 1, ...patch });
  return { ...company, order, edit, wrong: (patch) => wrongFields(edit(patch)) };
}

const run = (database, work) => database.write((tx) => work(tx).execute());
const datesOf = (order) => [order.applicationScheduledDate, order.validationScheduledDate];
/** The grams that a SmartFresh order needs: its volume times its rate. */
const gramsOf = ({ calculation }) => calculation.steps.find(({ unit }) => unit === 'g').value;
const pouches = [{ material: 'SAMPLE-01', quantity: 4 }];
const released = { status: 2 };

onBothDatabases((dialect) => {
  test('an edit changes what it names, null clears, and the history has each field', async () => {
    const { as, api } = await withOrder({ customerPO: 'PO-7', orderNote: 'Gate 2', ddtNumber: '7' }, { dialect });
    const edited = await as('planner').orders.update({ id: 1, orderNote: 'Gate 3', customerPO: null, ddtNumber: 7 });
    expect(edited).toMatchObject({
      version: 2,
      orderNote: 'Gate 3',
      customerPO: null,
      ddtNumber: '7',
      roomName: 'CA 1',
    });
    const [, entry] = await api.orders.history({ id: 1 });
    expect(entry).toMatchObject({ user: 'planner@example.com', action: 'edit', changes: edited.changes });
    expect(edited.changes).toEqual([
      { field: 'customerPO', from: 'PO-7', to: null },
      { field: 'orderNote', from: 'Gate 2', to: 'Gate 3' },
    ]);

    const same = { soldTo: 'obsthof muller', room: 'ca 1', applicationDate: '2026-09-14T06:00:00Z', isFoc: false };
    expect(await api.orders.update({ id: 1, ...same })).toMatchObject({ version: 2, changes: [] });
    expect(await api.orders.history({ id: 1 })).toHaveLength(2);
  });

  test('both save guards refuse a stale edit, and of simultaneous ones only one is kept', async () => {
    const { api, edit } = await withOrder({}, { dialect });
    await api.orders.release({ id: 1 });
    const stale = { code: 'conflict', message: 'Save order error. Status different from database.' };
    expect(await refusal(edit({ status: 1, orderNote: 'a' }))).toMatchObject(stale);
    expect(await refusal(edit({ status: 2, version: 1, orderNote: 'a' }))).toMatchObject(stale);

    const outcomes = await Promise.allSettled(
      [...'abcdef'].map((orderNote) => edit({ status: 2, version: 2, orderNote })),
    );
    expect(outcomes.flatMap(({ reason }) => reason?.code ?? [])).toEqual(Array(5).fill('conflict'));
    const { orderNote } = outcomes.find(({ value }) => value).value;
    expect(await api.orders.get({ id: 1 })).toMatchObject({ version: 3, orderNote });
  });
});

describe('resets', () => {
  test('another ship-to takes its own room, language, contact, reference and clock', async () => {
    const { database, edit, wrong } = await withOrder({
      language: 'de',
      ddtNumber: '7',
      customerPO: 'PO-7',
      contactPhone: '1',
    });
    const contact = { customerId: 3, nameKey: '', searchKey: '' };
    const contacts = [
      { ...contact, lastname: 'Left', enabled: 0 },
      { ...contact, lastname: 'Nowak', enabled: 1 },
    ];
    await run(database, (tx) => tx.insertInto('contacts').values(contacts));
    const polish = { soldTo: '200301', provider: '4103' };
    expect(await wrong(polish)).toEqual({ room: 'Room must be selected' });
    expect(await edit({ ...polish, room: 'Komora 1' })).toMatchObject({
      ...{ shipToName: 'Sad Łąkowy', language: 'pl', ddtNumber: null, customerPO: null, contactPhone: null },
      ...{ contactLastname: 'Nowak', cropName: 'APPLE', formulation: { name: 'POUCHES', level: 'HIGH' } },
      warnings: expect.arrayContaining(['The change cleared customerPO, contactPhone, ddtNumber.']),
    });

    const american = { soldTo: '300101', provider: null, room: 'Room 12', language: 'es' };
    const moved = await edit({ ...american, applicationDate: '2026-09-14T06:00:00Z' });
    expect(moved).toMatchObject({ provider: { plant: '4301' }, language: 'es', timezone: 'America/Los_Angeles' });
    expect(datesOf(moved)).toEqual(['2026-09-13T23:00:00-07:00', '2026-09-14T23:00:00-07:00']);
  });

  test('another sequence clears the parent, which must exist and never leads back to the order', async () => {
    const { api, edit, wrong } = await withOrder();
    await api.orders.create({ ...anOrder, sequence: 'SECOND', parentOrderNumber: 100001 });
    await api.orders.create({ ...anOrder, sequence: 'SECOND', parentOrderNumber: 100002 });
    const follow = (parentOrderNumber) => wrong({ sequence: 'SECOND', parentOrderNumber });
    expect(await follow(7)).toEqual({ parentOrderNumber: 'Invalid order number' });
    for (const number of [100001, 100002, 100003]) {
      expect(await follow(number)).toEqual({ parentOrderNumber: expect.stringContaining('cannot follow itself') });
    }
    expect(await edit({ id: 3, sequence: 'FIRST' })).toMatchObject({ parentOrderNumber: null });
  });

  test('a value that the form no longer shows goes, and a group is merged key by key', async () => {
    const { api, edit, wrong } = await withOrder();
    expect(await wrong({ formulation: 'SMARTTABS', rate: 'HIGH' })).toHaveProperty('rate');
    expect((await edit({ formulation: 'SMARTTABS' })).formulation).toMatchObject({ level: null });
    expect(Object.keys(await wrong({ formulation: 'POUCHES' }))).toEqual(['rate']);

    const actimist = { type: 'FDL', region: 'WEST', binsSizes: [{ numberBinsRoom: 900 }] };
    await api.orders.create({ ...americanOrder, isActiMist: true, actimist, roomCapacity: 1000 });
    expect((await edit({ id: 2, actimist: { type: 'PYR' } })).actimist).toMatchObject({ ...actimist, type: 'PYR' });
    const plain = await edit({ id: 2, isActiMist: false });
    expect([plain.actimist, ...new Set(plain.materialOrdersPlanned.map((line) => line.materialType))]).toEqual([
      null,
      'POUCH',
    ]);
  });
});

describe('the appointment', () => {
  test('the validation moves with the application, on the clock, unless the edit places it', async () => {
    const { edit, wrong } = await withOrder({
      applicationDate: '2026-10-20 08:00',
      validationDate: '2026-10-22 15:00',
    });
    expect(datesOf(await edit({ shift: 4 }))).toEqual(['2026-10-24T08:00:00+02:00', '2026-10-26T15:00:00+01:00']);
    expect(datesOf(await edit({ applicationDate: '2026-11-02 09:00' }))).toEqual([
      '2026-11-02T09:00:00+01:00',
      '2026-11-04T16:00:00+01:00',
    ]);
    expect(datesOf(await edit({ shift: -1, validationDate: '2026-11-09' }))).toEqual([
      '2026-11-01T09:00:00+01:00',
      '2026-11-09T08:00:00+01:00',
    ]);
    expect(await wrong({ shift: 9, validationDate: '2026-11-09' })).toHaveProperty('validationDate');
    expect(await wrong({ shift: 1, applicationDate: '2026-11-03' })).toHaveProperty('shift');

    expect(datesOf(await edit({ applicationDate: null }))).toEqual([null, null]);
    expect(await wrong({ shift: 1 })).toEqual({ shift: expect.stringContaining('no application date') });
    expect(datesOf(await edit({ applicationDate: '2026-12-01' }))).toEqual([
      '2026-12-01T08:00:00+01:00',
      '2026-12-02T08:00:00+01:00',
    ]);
  });

  test("an order keeps its clock when its ship-to's address changes, and gets a validation with a validator", async () => {
    const { database, edit } = await withOrder(americanOrder);
    await alter(database, 'customers', 4, { state: 'NY' });
    expect(datesOf(await edit({ shift: 1 }))).toEqual(['2026-09-15T08:00:00-07:00', null]);
    expect((await edit({ validator: 'ana@example.com' })).validationScheduledDate).toBe('2026-09-16T08:00:00-07:00');
  });
});

describe('statuses', () => {
  test('a released order changes only its appointment, people and note, under the release rules', async () => {
    const { edit, wrong } = await withOrder(released);
    const fixed = expect.stringContaining('planner orders unrelease');
    expect(await wrong({ room: 'CA 2', crop: 'PEAR', rate: 'LOW', materials: pouches, orderNote: 'x' })).toEqual({
      ...{ room: fixed, crop: fixed, rate: fixed, materials: fixed },
    });
    expect(await wrong({ recalculate: true })).toEqual({ materials: fixed });
    expect(await wrong({ validator: null })).toEqual({ validator: 'Validator must be selected' });
    expect(Object.keys(await wrong({ applicationDate: null }))).toContain('applicationDate');
    expect(await edit({ shift: 1, applicator: 'applicator@example.com', orderNote: 'x', room: 'CA 1' })).toMatchObject(
      released,
    );
  });

  test('a scheduled order that loses its applicator is unassigned, until it is released again', async () => {
    const { api, database, edit, wrong } = await withOrder(released);
    expect((await edit({ applicator: null })).changes).toEqual([
      { field: 'status', from: 2, to: 5 },
      { field: 'applicator', from: 'ana@example.com', to: null },
    ]);
    expect(await edit({ applicator: 'ana@example.com', room: 'CA 2' })).toMatchObject({ status: 5 });
    expect(await api.orders.release({ id: 1 })).toMatchObject(released);
    await alter(database, 'orders', 1, { status: 3 });
    expect(await wrong({ applicator: null })).toEqual({ applicator: 'Applicator must be selected' });
  });

  test('the type never changes, a closed order is read-only, and readers edit nothing', async () => {
    const { as, database, edit, wrong } = await withOrder();
    expect(Object.keys(await wrong({ type: 'FRESHSTART' }))).toEqual(['type']);
    expect(Object.keys(await wrong({ selfApplication: true }))).toEqual(['type']);
    for (const name of ['reporter', 'technical', 'provider', 'applicator']) {
      expect((await refusal(as(name).orders.update({ id: 1, orderNote: 'x' }))).code).toBe('forbidden');
    }
    expect((await refusal(as('manager').orders.update({ id: 1, orderNote: 'x' }))).code).toBe('not_found');
    for (const status of [-1, 4, 6, 7, 8, 9, 10]) {
      await alter(database, 'orders', 1, { status });
      expect((await refusal(edit({ orderNote: 'x' }))).message).toContain('is read-only');
    }
  });

  test('what was wrong before is a warning, but a disabled room is refused until it is replaced', async () => {
    const { api, database, order, edit, wrong } = await withOrder({ validator: null });
    await alter(database, 'users', order.applicatorId, { enabled: 0 });
    expect((await edit({ orderNote: 'x' })).warnings).toEqual([
      expect.stringContaining('applicator: ana@example.com is disabled'),
    ]);
    expect(await wrong({ validator: 'ana@example.com' })).toEqual({
      validator: expect.stringContaining('is disabled'),
    });
    await alter(database, 'rooms', 1, { enabled: 0 });
    expect(await wrong({ orderNote: 'y' })).toEqual({
      room: expect.stringContaining('was disabled by another Planner'),
    });
    await edit({ room: 'CA 2' });
    expect(await api.orders.get({ id: 1 })).toMatchObject({ roomName: 'CA 2', orderNote: 'x' });
  });

  test('a planner still edits an order whose customer has gone to another provider', async () => {
    const { as, database, order } = await withOrder();
    await run(database, (tx) => tx.updateTable('customerProviders').set({ providerId: 2 }).where('customerId', '=', 1));
    const { changes } = await as('planner').orders.update({ ...asInput(order), id: 1, orderNote: 'x' });
    expect(changes).toEqual([{ field: 'orderNote', from: null, to: 'x' }]);
  });
});

describe('the dose', () => {
  test('is calculated again when one of its inputs changes', async () => {
    const { order, edit } = await withOrder();
    const doses = [order, await edit({ room: 'CA 2' }), await edit({ rate: 'LOW' }), await edit({ crop: 'PEAR' })];
    // 1250.5 × 0.07, 800 × 0.07, 800 × 0.03 and 800 × 0.01
    expect(doses.map(gramsOf)).toEqual([87.535, 56, 24, 8]);
    expect(doses[1].changes.map(({ field }) => field)).toEqual(['room', 'roomVolume', 'materialOrdersRecommended']);
  });

  test('is kept when the catalogue or the room changes, until it is asked for again', async () => {
    const { api, database, order, edit } = await withOrder();
    await run(database, (tx) => tx.updateTable('rates').set({ gramsPerM3: '0.1' }));
    await alter(database, 'rooms', 1, { volume: 100_000 });
    expect(await edit({ ...asInput(order), orderNote: 'x' })).toMatchObject({
      roomVolume: 1250.5,
      calculation: order.calculation,
    });
    expect(await wrongFields(api.orders.release({ id: 1 }))).toEqual({
      room: expect.stringContaining('--recalculate'),
    });
    expect(gramsOf(await edit({ recalculate: true }))).toBe(100);
    expect(await edit({ recalculate: true })).toMatchObject({ version: 3, changes: [] });
    expect(await api.orders.release({ id: 1 })).toMatchObject(released);
  });

  test('is kept when the catalogue gives its formulation a level, or drops its rate', async () => {
    const { database, order, edit, wrong } = await withOrder({ formulation: 'SMARTTABS', rate: null });
    await run(database, (tx) => tx.updateTable('useRates').set({ level: 'LOW' }).where('level', 'is', null));
    expect((await edit({ orderNote: 'x' })).changes).toEqual([{ field: 'orderNote', from: null, to: 'x' }]);
    await run(database, (tx) => tx.deleteFrom('useRates'));
    expect(await edit({ orderNote: 'y' })).toMatchObject({
      calculation: order.calculation,
      warnings: [expect.any(String)],
    });
    expect(Object.keys(await wrong({ recalculate: true }))).toHaveLength(1);
  });

  test('never keeps materials that were entered by hand for another', async () => {
    const { order, edit, wrong } = await withOrder({ materials: pouches });
    const outdated = { materials: expect.stringContaining('--unset materials') };
    expect(await wrong({ room: 'CA 2' })).toEqual(outdated);
    expect(await wrong({ ...asInput(order), rate: 'LOW' })).toEqual(outdated);
    expect(await edit({ shift: 1, recalculate: true })).toMatchObject({
      materialOrdersEdited: order.materialOrdersEdited,
    });
    const three = await edit({ room: 'CA 2', materials: [{ material: 'SAMPLE-01', quantity: 3 }] });
    expect(three.materialOrdersPlanned).toMatchObject([{ quantityNeeded: 3 }]);
    const calculated = await edit({ rate: 'LOW', materials: null });
    expect([calculated.materialOrdersEdited, gramsOf(calculated)]).toEqual([[], 24]);
  });

  test('materials given back as they were read stay as they were saved, whatever became of the catalogue', async () => {
    const { database, order, edit } = await withOrder({ materials: pouches, ...released });
    for (const change of [{ contentSize: '50' }, { enabled: 0 }]) {
      await alter(database, 'materials', 1, change);
      expect(await edit(asInput(order))).toMatchObject({
        version: 1,
        materialOrdersEdited: order.materialOrdersEdited,
      });
    }
  });

  test('a release adopts a dose that was confirmed since, but never other quantities', async () => {
    const { api, database } = await withOrder();
    await api.orders.create({ ...anOrder, rate: 'LOW' });
    await api.settings.set({ key: 'doses.strict', value: 'true' });
    expect(await wrongFields(api.orders.release({ id: 1 }))).toHaveProperty('materials');
    await run(database, (tx) => tx.updateTable('materials').set({ basis: 'catalogue' }));
    await run(database, (tx) => tx.updateTable('rates').set({ basis: 'catalogue' }));
    await run(database, (tx) => tx.updateTable('rates').set({ gramsPerM3: '0.04' }).where('gramsPerM3', '=', '0.03'));
    expect(await api.orders.release({ id: 1 })).toMatchObject({ status: 2, doseBasis: 'catalogue' });
    expect(await wrongFields(api.orders.release({ id: 2 }))).toHaveProperty('materials');
  });
});

test('a refusal holds every cause, and none that only follows from another', async () => {
  const { api } = await openCompany();
  const wrong = async (input) =>
    (await refusal(api.orders.create({ ...input, ...released }))).errors.map(({ field }) => field);
  const unbatched = { ...fixtureOf('SMARTFRESH_SELF_APPLICATION'), materials: pouches };
  expect(await wrong({ ...unbatched, room: 'CA 9' })).toEqual(['room', 'materials.0.batchNumber']);
  expect(await wrong({ ...anOrder, formulation: null })).toEqual(['formulation']);
  expect(
    await wrong({ ...fixtureOf('XEDATHANE'), ...{ soldTo: '300101', room: 'Room 12', xedathaneRate: null } }),
  ).toEqual(['type']);
  expect(await wrong(fixtureOf('FRESHSTART'))).toEqual(['type']);
});

test('an edit that follows the ship-to into another region says so in the history', async () => {
  const { database, edit } = await withOrder({ applicator: null, validator: null });
  await alter(database, 'customers', 1, { countryCode: 'JP', region: 4 });
  expect((await edit({ orderNote: 'Moved' })).changes).toContainEqual({ field: 'region', from: 1, to: 4 });
});
