import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  alter,
  americanOrder,
  anOrder,
  openCompany,
  polishOrder,
  refusal,
  userOfRole,
  wrongFields,
} from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';
import { everyRole, everyStatus, isOpen, upload } from '../support/order-actions.ts';

const folder = new URL('../../fixtures/orders/', import.meta.url);
const fixture = (name) => JSON.parse(readFileSync(new URL(name, folder), 'utf8'));
const selfApplied = fixture('fungicides-self-application.json');
const dropOff = { ...anOrder, specialProcess: 'DROP_OFF', status: 2 };
const apples = [{ name: 'sample APPLE', quantity: 120 }];
const checklist = () => ({ files: [upload()] });
const lastEntry = async (api, id) => (await api.orders.history({ id })).at(-1);

onBothDatabases((dialect) => {
  test('each of the 13 types goes from its creation to its end, and into a season', async () => {
    const { api } = await openCompany({ dialect });
    await api.seasons.create({ name: '2026' });
    const lives = {};
    for (const name of readdirSync(folder)) {
      const { id, type } = await api.orders.create(fixture(name));
      if (type !== 'FRESHSTART') {
        await api.orders.release({ id });
        await api.orderActions.apply({ id });
      }
      if (type.endsWith('SELF_APPLICATION')) await api.orderActions.selfComplete({ id });
      else await api.orderFiles.uploadChecklist({ id }, checklist());
      await api.orderActions.archive({ ids: [id], season: '2026' });
      const changes = (await api.orders.history({ id })).flatMap((entry) => entry.changes);
      lives[type] = changes.flatMap(({ field, to }) => (['status', 'season'].includes(field) ? to : [])).join(' ');
    }
    const [served, self] = ['1 2 3 6 2026', '1 2 3 8 2026'];
    expect(lives).toEqual({
      SMARTFRESH: served,
      SMARTFRESH_SELF_APPLICATION: self,
      ADVANSTORE: served,
      HARVISTA: served,
      HARVISTA_SELF_APPLICATION: self,
      HARVISTA_MAINTENANCE_SERVICE: served,
      FUNGICIDES_SELF_APPLICATION: self,
      FRESHSTART: '1 6 2026',
      XEDATHANE: served,
      ECOFOG: served,
      ACTIMIST: served,
      DPA: served,
      STRELLA: served,
    });
  });

  test('of twenty simultaneous reopens one wins, and the order can be completed again', async () => {
    let now = new Date('2026-09-15T22:30:00Z');
    const { api, database } = await openCompany({ dialect, clock: () => now });
    await api.seasons.create({ name: '2026' });
    const { id } = await api.orders.create(dropOff);
    const done = await api.orderActions.endDropOff({ id, varieties: apples });
    expect(done).toMatchObject({ status: 6, completedDate: '2026-09-16T00:30:00+02:00' });
    await api.orderActions.archive({ ids: [id], season: '2026' });
    const used = [{ name: 'Pouch', number: '7', quantityNeeded: '2', ceiledQuantity: '2', basis: 'manual' }];
    await alter(database, 'orders', id, { emailSent: 1, used: JSON.stringify(used) });

    const reopen = () => api.orders.setStatus({ id, status: 2, message: 'Miscounted' });
    const outcomes = await Promise.allSettled(Array.from({ length: 20 }, reopen));
    const [won, ...others] = outcomes.flatMap((each) => each.value ?? []);
    expect(others).toEqual([]);
    expect(outcomes.filter(({ reason }) => reason && !['conflict', 'invalid'].includes(reason.code))).toEqual([]);
    expect(won).toMatchObject({ season: 'CURRENT', completedDate: null, emailSent: false, dropOffVarieties: [] });
    const reopens = (await api.orders.history({ id })).filter(({ action }) => action === 'reopen');
    expect(reopens).toHaveLength(1);
    expect(reopens[0].changes).toContainEqual({ field: 'dropOffVarieties', from: ['Sample apple=120'], to: null });
    expect(won.materialOrdersUsed).toEqual([]);
    expect(reopens[0].changes).toContainEqual({ field: 'materialOrdersUsed', from: [expect.any(String)], to: null });

    now = new Date('2026-11-01T10:00:00Z');
    const again = await api.orderActions.endDropOff({ id, varieties: [{ ...apples[0], quantity: '118' }] });
    expect(again).toMatchObject({ completedDate: '2026-11-01T11:00:00+01:00', dropOffVarieties: [{ quantity: 118 }] });
  });

  test('a season is not deleted while orders move into it', async () => {
    const { api } = await openCompany({ dialect });
    const { id } = await api.orders.create(anOrder);
    await api.orders.setStatus({ id, status: -1 });
    for (const season of ['2021', '2022', '2023', '2024', '2025']) {
      await api.seasons.create({ name: season });
      const both = [api.orderActions.archive({ ids: [id], season }), api.seasons.remove({ id: season })];
      expect((await Promise.allSettled(both)).map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    }
  });

  test('orders are archived and given a manager all together or not at all', async () => {
    const { api, as } = await openCompany({ dialect });
    await api.seasons.create({ name: 'Saison Été' });
    for (const order of [anOrder, anOrder, polishOrder, americanOrder]) await api.orders.create(order);
    for (const id of [1, 3, 4]) await api.orders.setStatus({ id, status: -1 });
    const { archive, assignManager } = as('coordinator').orderActions;
    const season = 'saison ete';

    expect(await refusal(archive({ ids: [1, 2], season }))).toMatchObject({
      message: 'Only cancelled or completed orders could be archived',
      errors: [{ message: 'Order 100002 is CREATED.' }],
    });
    expect((await refusal(archive({ ids: [1, 4], season }))).code).toBe('not_found');
    expect((await wrongFields(archive({ ids: [1], season: 'current' }))).season).toContain('CURRENT');
    expect(await wrongFields(archive({ ids: [], season: '1999', filter: {} }))).toEqual({
      season: expect.stringContaining('There is no season "1999"'),
      ids: 'Select at least one order',
    });
    expect((await api.orders.get({ id: 1 })).season).toBe('CURRENT');

    expect((await archive({ season, filter: { status: [-1], region: 'all' } })).count).toBe(2);
    expect(await archive({ ids: [1], season })).toMatchObject({
      count: 0,
      orders: [{ season: 'Saison Été', version: 3, changes: [] }],
    });
    expect(await lastEntry(api, 3)).toMatchObject({ action: 'archive', user: 'coordinator@example.com' });
    expect((await api.orders.get({ id: 4 })).season).toBe('CURRENT');

    const first = await api.accountManagers.create({ number: '5001', name: 'Eva Rossi' });
    const second = await api.accountManagers.create({ number: '5002', name: 'Jan Nowak' });
    expect((await assignManager({ orderId: [1, 2], accountManagerId: first.id })).count).toBe(2);
    await assignManager({ orderId: [2], accountManager: 'jan nowak' });
    expect((await lastEntry(api, 2)).changes).toEqual([{ field: 'accountManager', from: '5001', to: '5002' }]);
    await api.accountManagers.disable({ id: second.id });
    expect(await wrongFields(assignManager({ orderId: [], accountManager: '5002' }))).toEqual({
      accountManager: 'Jan Nowak is disabled.',
      orderId: 'Select at least one order',
    });
  });

  test('a parent is an earlier treatment of the same customers and crop', async () => {
    const { api } = await openCompany({ dialect });
    const second = { sequence: 'SECOND', parentOrderNumber: 100001 };
    for (const more of [{}, { sequence: 'FIRST', room: 'CA 2' }, second, { crop: 'PEAR' }, polishOrder, {}])
      await api.orders.create({ ...anOrder, ...more });
    await api.orders.setStatus({ id: 6, status: -1 });
    const parents = (more) => api.orderActions.parents({ soldToId: 1, shipToId: 1, cropId: 1, ...more });
    const numbers = async (more) => (await parents(more)).map(({ number }) => number);

    expect(await parents({ sequenceNumber: 'second' })).toMatchObject([
      { number: 100002, roomName: 'CA 2', applicationScheduledDate: '2026-09-14T08:00:00+02:00' },
      { number: 100001 },
    ]);
    expect(await numbers({ sequenceNumber: 'THIRD' })).toEqual([100003]);
    expect(await numbers({ sequenceNumber: 'REAPP' })).toEqual([100003, 100002, 100001]);
    expect(await numbers({ sequenceNumber: 'FIRST' })).toEqual([]);
    expect(await numbers({ status: -1 })).toEqual([100006]);
    expect(await wrongFields(api.orderActions.parents({}))).toEqual({ soldTo: 'Sold To must be selected' });
  });
});

test('the service takes and offers exactly the actions that a status and a role allow', async () => {
  const { api, as, database } = await openCompany();
  await api.seasons.create({ name: '2026' });
  await api.accountManagers.create({ number: '5001', name: 'Eva Rossi' });
  const { id } = await api.orders.create({
    ...selfApplied,
    specialProcess: 'DROP_OFF',
    applicator: 'applicator@example.com',
  });
  await api.users.update({ id: (await as('manager').auth.myAccount()).id, countries: ['IT'] });
  const files = checklist();
  const calls = {
    accept: (api) => api.orderActions.accept({ id }),
    release: (api) => api.orders.release({ id }),
    unrelease: (api) => api.orderActions.unrelease({ id, message: 'Why' }),
    unassign: (api) => api.orderActions.unassign({ id }),
    apply: (api) => api.orderActions.apply({ id }),
    endDropOff: (api) => api.orderActions.endDropOff({ id, varieties: apples }),
    selfComplete: (api) => api.orderActions.selfComplete({ id }),
    uploadChecklist: (api) => api.orderFiles.uploadChecklist({ id }, files),
    uploadPaperChecklist: (api) => api.orderFiles.uploadChecklist({ id, paper: true }, files),
    cancel: (api) => api.orders.setStatus({ id, status: -1 }),
    reopen: (api) => api.orders.setStatus({ id, status: 2, message: 'Why' }),
    attach: (api) => api.orderFiles.attach({ id }, files),
    assignManager: (api) => api.orderActions.assignManager({ orderId: [id], accountManager: '5001' }),
    archive: (api) => api.orderActions.archive({ ids: [id], season: '2026' }),
  };
  const wrong = [];
  for (const [index, status] of everyStatus.entries()) {
    await alter(database, 'orders', id, { status });
    // Every role where most actions start; elsewhere the super admin and one other.
    for (const role of status === 2 ? everyRole : ['superAdmin', everyRole[(index % 9) + 1]]) {
      const client = as(userOfRole[role], { dryRun: true });
      const offered = await client.orderActions.offered({ id });
      for (const [action, call] of Object.entries(calls)) {
        const outcome = await call(client).then(
          () => 'taken',
          ({ code }) => code,
        );
        const open = isOpen(action, status, role);
        const isRight = (open ? ['taken'] : ['invalid', 'forbidden']).includes(outcome);
        if (!isRight || offered.find((each) => each.action === action).open !== open)
          wrong.push(`${action} from ${status} by ${role}: ${outcome}`);
      }
    }
  }
  expect(wrong).toEqual([]);
  expect(await api.orders.history({ id })).toHaveLength(1);
});

test('an online order is accepted, released, taken back, mended and given to someone else', async () => {
  const { api } = await openCompany();
  const { accept, unrelease, unassign, offered } = api.orderActions;
  const { id, status } = await api.orders.create({ ...anOrder, externalOrigin: 'shop' });
  expect([status, (await accept({ id })).status, (await api.orders.release({ id })).status]).toEqual([0, 1, 2]);
  expect(await wrongFields(unrelease({ id, message: ' ' }))).toEqual({ reason: 'The reason must be specified' });
  expect((await refusal(unrelease({ id, version: 1, message: 'Wrong room' }))).code).toBe('conflict');
  await unrelease({ id, message: 'Wrong room' });
  await api.orders.update({ id, room: 'CA 2' });
  await api.orders.release({ id });

  expect(await unassign({ id, message: 'Off sick' })).toMatchObject({ status: 5, applicator: null });
  expect(await lastEntry(api, id)).toMatchObject({
    reason: 'Off sick',
    changes: [
      { field: 'status', from: 2, to: 5 },
      { field: 'applicator', from: 'ana@example.com', to: null },
    ],
  });
  const release = (await offered({ id })).find(({ action }) => action === 'release');
  expect(release).toMatchObject({ open: false, reason: expect.stringContaining('Applicator must be selected') });
  await api.orders.update({ id, applicator: 'applicator@example.com' });
  expect((await api.orders.release({ id })).status).toBe(2);
});

test("an applicator applies and ends their own orders, and finds nobody else's", async () => {
  const { api, as } = await openCompany();
  const own = { ...dropOff, applicator: 'applicator@example.com' };
  for (const order of [own, own, dropOff]) await api.orders.create(order);
  const { apply, endDropOff, offered } = as('applicator').orderActions;
  expect((await apply({ id: 1 })).status).toBe(3);
  expect((await endDropOff({ id: 2, varieties: apples })).status).toBe(6);
  for (const call of [apply, offered, ({ id }) => endDropOff({ id, varieties: apples })])
    expect((await refusal(call({ id: 3 }))).code).toBe('not_found');
});

test("a drop-off takes up to ten varieties of the order's crop and country", async () => {
  const { api } = await openCompany();
  const { id } = await api.orders.create(dropOff);
  const end = (varieties) => api.orderActions.endDropOff({ id, varieties });
  const rows = [];
  for (let n = 1; n <= 11; n++) {
    const { id, name, code } = await api.varieties.create({
      countryCode: 'IT',
      crop: 'APPLE',
      name: `Kind ${n}`,
      code: `K${n}`,
    });
    rows.push({ batch: `L${n}`, unit: 'BINS', id, name, code, quantity: n });
  }
  await api.varieties.create({ countryCode: 'PL', crop: 'APPLE', name: 'Ligol' });

  expect((await wrongFields(end(rows))).varieties).toContain('Max size reached.');
  const strangers = ['Sample pear', 'Ligol', 'kind 1', 'K1'].map((name) => ({ name, quantity: 1 }));
  expect(await refusal(end(strangers))).toMatchObject({
    message: 'Dropoff error',
    hint: expect.stringContaining('There is no variety "Sample pear"'),
    errors: [
      { field: 'varieties.0.name', message: 'There is invalid varieties selected' },
      { field: 'varieties.1.name', message: 'There is invalid varieties selected' },
      { field: 'varieties.3.name', message: 'At least one variety is duplicated' },
    ],
  });
  expect((await end(rows.slice(1))).dropOffVarieties).toEqual(rows.slice(1));
});

test('self-completing checks each line, and is final', async () => {
  const { api, database } = await openCompany();
  const { id } = await api.orders.create(selfApplied);
  await alter(database, 'materials', 18, { number: '11200613' });
  const can = (batchNumber, quantity = 1) => ({ material: 'SAMPLE-34', quantity, batchNumber });
  const cans = (count) => Array.from({ length: count }, (_, index) => can(`B${index}`));
  const complete = (materials) => api.orderActions.selfComplete({ id, materials });
  for (const [materials, field, message] of [
    [[], 'materials', 'At least one material'],
    [cans(11), 'materials', '10 materials max allowed'],
    [[can(' ')], 'materials.0.batchNumber', 'Each materials should have a batch number'],
    [[can('A'), can('A')], 'materials.1.batchNumber', 'Duplicated batch numbers are not allowed, please use the'],
    [[can('A', 0)], 'materials.0.quantity', 'above 0'],
    [[can('A', -2)], 'materials.0.quantity', 'negative'],
    [[can('A', 1.5)], 'materials.0.quantity', 'Incorrect format'],
    [[{ ...can('A'), material: 'Nothing' }], 'materials.0.material', 'There is no enabled material'],
  ]) {
    expect(await wrongFields(complete(materials))).toEqual({ [field]: expect.stringContaining(message) });
  }

  const done = await complete([...cans(9), { material: '11200613', quantity: 2 }]);
  expect([done.status, done.materialOrdersUsed.length, done.materialOrdersEdited.length]).toEqual([8, 10, 1]);
  expect((await refusal(api.orders.update({ id, orderNote: 'Late' }))).message).toContain('read-only');
});

test('a self-application without an applicator ends unreleased, with the materials that were entered', async () => {
  const { api } = await openCompany();
  const { applicator, materials, ...input } = fixture('smartfresh-self-application.json');
  const { id } = await api.orders.create({ ...input, materials });
  expect((await api.orderActions.selfComplete({ id })).materialOrdersUsed).toMatchObject([
    { number: 'SAMPLE-05', quantityNeeded: 47, batchNumber: 'ST-2601' },
    { number: 'SAMPLE-06', quantityNeeded: 3, batchNumber: 'AC-2604' },
  ]);

  // Nobody has told the batches of this one.
  const assigned = await api.orders.create({ ...input, applicator });
  expect((await refusal(api.orderActions.selfComplete({ id: assigned.id }))).hint).toContain('--material');
});

test('a save in the status 8 edits and self-completes, or does neither', async () => {
  const { api } = await openCompany();
  const { id } = await api.orders.create(selfApplied);
  const save = (line) => api.orders.update({ id, status: 8, orderNote: 'Done', materialsUsed: [line] });
  await refusal(save({ materialId: 34, quantity: 5 }));
  expect(await api.orders.get({ id })).toMatchObject({ status: 1, orderNote: null });
  expect(await save({ materialId: 34, quantity: 5, materialBatchNumber: 'F1' })).toMatchObject({
    status: 8,
    orderNote: 'Done',
    materialOrdersUsed: [{ quantityNeeded: 5, batchNumber: 'F1' }],
  });
});

test('with strict doses, work on a sample dose is not released, but is recorded with a warning', async () => {
  const { api } = await openCompany();
  for (const order of [anOrder, anOrder, selfApplied]) await api.orders.create(order);
  expect((await api.orderFiles.uploadChecklist({ id: 1 }, checklist())).warnings).toEqual([]);
  await api.settings.set({ key: 'doses.strict', value: 'true' });
  expect(await wrongFields(api.orders.release({ id: 2 }))).toHaveProperty('materials');
  const warnings = [expect.stringContaining('rests on unconfirmed values')];
  expect(await api.orderFiles.uploadChecklist({ id: 2 }, checklist())).toMatchObject({ status: 6, warnings });
  expect(await api.orderActions.selfComplete({ id: 3 })).toMatchObject({ status: 8, warnings });
});

test('the maintenance motives say that they are assumed, and an order takes their ids', async () => {
  const { api } = await openCompany();
  const motives = await api.orderActions.motives({ orderType: 'HARVISTA_MAINTENANCE_SERVICE' });
  expect(new Set(motives.map(({ basis }) => basis))).toEqual(new Set(['assumed']));
  const harvistaMaintenance = motives.map(({ id }, index) => ({ id, selected: index === 1 }));
  const order = await api.orders.create({ ...fixture('harvista-maintenance-service.json'), harvistaMaintenance });
  expect(order.harvistaMaintenance).toEqual([motives[1].name]);
  expect(await api.orderActions.motives({ orderType: 'DPA' })).toEqual([]);
});
