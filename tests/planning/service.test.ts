import { expect, test } from 'vitest';
import { listDayByDay } from '../../src/commands/planning/crowded.ts';
import {
  alter,
  americanOrder,
  anOrder,
  japaneseOrder,
  openCompany,
  polishOrder,
  refusal,
  wrongFields,
} from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';

const september = { from: '2026-09-01', to: '2026-09-30' };
const on = (day) => ({ from: day, to: day, region: 'all' });
const idsOf = (items) => items.map(({ id }) => id);
const other = 'applicator@example.com';
/** An order of the first provider, with no validation. */
const at = (applicationDate, more = {}) => ({
  ...anOrder,
  applicationDate,
  validator: null,
  validationDate: null,
  ...more,
});

async function withOrders(dialect, orders, options = {}) {
  const company = await openCompany({ dialect, ...options });
  for (const order of orders) await company.api.orders.create(order);
  return company;
}

onBothDatabases((dialect) => {
  test('a crowded period is counted by the day, or listed day by day with each task once', async () => {
    const overnight = at('2026-09-13 23:00', { applicationMinutes: 26 * 60 });
    const orders = [overnight, at('2026-09-14 23:01'), at('2026-09-15 08:00'), at('2026-09-15 10:00'), polishOrder];
    const { api, as, database } = await withOrders(dialect, orders);
    await alter(database, 'orders', 4, { status: -1 });
    await alter(database, 'orders', 3, { validationDay: '2026-09-14' });
    const period = { from: '2026-09-14', to: '2026-09-15' };
    expect(await as('planner').planning.days(period)).toEqual([
      { day: '2026-09-14', applications: 1, validations: 1 },
      { day: '2026-09-15', applications: 1, validations: 0 },
    ]);

    const listed = [];
    const list = async (_, batches) => {
      for await (const items of batches) listed.push(...items);
    };
    await listDayByDay(api, { list }, { ...period, providersIds: [1] });
    expect(idsOf(listed)).toEqual([91, 92, 93]);
    expect(idsOf(await api.planning.items({ ...on('2026-09-15'), providersIds: [1] }))).toEqual([91, 92, 93]);
  });

  test("the scheduler's four routes take the spec's bodies", async () => {
    // 1 October in Italy.
    const clock = () => new Date('2026-09-30T22:30:00Z');
    const { serve, as } = await withOrders(dialect, [{ ...anOrder, applicationMinutes: 90 }, polishOrder], { clock });
    const { url, tokenOf } = await serve();
    const headers = { authorization: `Bearer ${await tokenOf('admin')}`, 'content-type': 'application/json' };
    const call = async (method, path, body) =>
      (await fetch(`${url}/v1/planner/${path}/scheduler/`, { method, headers, body: JSON.stringify(body) })).json();
    const ana = (await as('ana').auth.myAccount()).id;

    expect(await call('POST', 'providers', {})).toMatchObject([
      { id: 1, name: 'Service Alto Adige', today: '2026-10-01' },
      { id: 2 },
    ]);
    expect((await call('POST', 'users', { providersIds: [1], applicatorsIds: [] })).map(({ name }) => name)).toEqual([
      'ana Example',
      'applicator Example',
      'provider Example',
    ]);
    expect(await call('POST', 'users', { providersIds: [1], applicatorsIds: [ana] })).toMatchObject([{ id: ana }]);
    expect(await call('POST', 'orders', {})).toEqual([]);

    const items = await call('POST', 'orders', { providersIds: [1], ...september });
    expect(items).toMatchObject([
      {
        id: 91,
        type: 'APPLICATION',
        start: '2026-09-14T08:00:00+02:00',
        end: '2026-09-14T09:30:00+02:00',
        number: 100001,
        soldToName: 'Obsthof Müller',
        shipToName: 'Obsthof Müller',
        shipToAddress: 'Lana, IT',
        roomName: 'CA 1',
        cropName: 'APPLE',
        userId: ana,
        status: 1,
      },
      { id: 81, type: 'VALIDATION', start: '2026-09-15T08:00:00+02:00', end: '2026-09-15T09:00:00+02:00' },
    ]);

    const resize = { start: '2026-09-15T07:00:00.000Z', end: '2026-09-15T09:00:00.000Z' };
    const resized = { id: 81, start: '2026-09-15T09:00:00+02:00', end: '2026-09-15T11:00:00+02:00', version: 2 };
    expect(await call('PUT', 'orders', { ...items[1], ...resize })).toMatchObject(resized);
    expect(await call('PUT', 'orders', { id: '81', ...resize })).toMatchObject({ ...resized, changes: [] });
    expect(await call('PUT', 'orders', { ...items[1], ...resize })).toMatchObject({ code: 'conflict' });
    expect(await call('PUT', 'orders', { id: 71, ...resize })).toMatchObject({ errors: [{ field: 'id' }] });
    expect(await call('PUT', 'orders', { id: 999, ...resize })).toMatchObject({ code: 'not_found' });
  });

  test("a day is each order's own, and holds whatever reaches into it", async () => {
    const { api } = await withOrders(dialect, [
      { ...japaneseOrder, applicationDate: '2026-09-14 00:30' },
      { ...americanOrder, applicationDate: '2026-09-14 23:00' },
      at('2026-09-13 23:30'),
      at('2026-09-01 08:00', { applicationMinutes: 14 * 24 * 60 }),
      at('2026-09-14 12:00'),
    ]);
    await api.orders.setStatus({ id: 5, status: -1 });
    const { items } = api.planning;
    expect(idsOf(await items(on('2026-09-13')))).toEqual([94, 93]);
    expect(idsOf(await items(on('2026-09-14')))).toEqual([94, 91, 93, 92]);
    expect(idsOf(await items(on('2026-09-15')))).toEqual([94]);
    expect(idsOf(await items(on('2026-09-16')))).toEqual([]);
    expect(idsOf(await items({ ...on('2026-09-14'), region: null, cancelled: true }))).toEqual([94, 93, 95]);

    expect(await items({ from: '2026-01-01', to: '2027-01-01' })).toHaveLength(2);
    expect(await wrongFields(items({ from: '2026-01-01', to: '2027-01-02' }))).toEqual({
      to: 'A period has at most 366 days. End it by 2027-01-01.',
    });
    expect(await wrongFields(items({ from: '2026-01-02', to: '2026-01-01' }))).toHaveProperty('to');
    expect(await wrongFields(items({ to: '2026-01-01' }))).toHaveProperty('from');
    expect(Object.keys(await wrongFields(items({ providers: 'x', applicators: 'x@example.com' })))).toHaveLength(2);
  });

  test('each role gets what it reaches', async () => {
    const { as } = await withOrders(dialect, [at('2026-09-14'), polishOrder, americanOrder]);
    const all = { ...september, region: 'all' };
    const reached = {
      admin: [91, 92, 93],
      technical: [91, 92, 93],
      coordinator: [91, 92],
      planner: [91],
      manager: [92],
    };
    for (const [name, ids] of Object.entries(reached)) {
      const { planning } = as(name);
      expect(idsOf(await planning.items(all)), name).toEqual(ids);
      const picked = (await planning.pickList(all)).lines.flatMap(({ orders }) => orders.map(({ number }) => number));
      expect([...new Set(picked)].sort(), name).toEqual(ids.map((id) => 100000 + (id % 10)));
    }
    expect(idsOf(await as('admin').planning.items({ ...september, applicators: 'ana@example.com' }))).toHaveLength(3);
    for (const name of ['reporter', 'provider', 'applicator']) {
      expect((await refusal(as(name).planning.items(all))).code).toBe('forbidden');
    }
    // Ana is in Italy and in Poland at once, but the Polish order is not the planner's to see.
    expect(await as('coordinator').planning.conflicts({ providers: '4101' })).toMatchObject([
      { numbers: [100001, 100002] },
    ]);
    expect(await as('planner').planning.conflicts()).toEqual([]);
    expect((await as('planner').planning.move({ id: 91, start: '08:15' })).warnings).toEqual([]);
    expect((await refusal(as('planner').planning.move({ id: 92, start: '09:00' }))).code).toBe('not_found');
    expect((await refusal(as('technical').planning.move({ id: 91, start: '09:00' }))).code).toBe('forbidden');
  });

  test('a move is an edit: the validation follows, and rules and history apply', async () => {
    const { api } = await withOrders(dialect, [{ ...anOrder, status: 2 }, polishOrder]);
    const { move } = api.planning;
    // Italy's clocks go back in the night before 25 October 2026, and forward before 29 March.
    await move({ id: 91, start: '2026-10-24 09:00', end: '11:30', user: other });
    expect(await api.orders.get({ id: 1 })).toMatchObject({
      applicationScheduledDate: '2026-10-24T09:00:00+02:00',
      validationScheduledDate: '2026-10-25T09:00:00+01:00',
      applicationMinutes: 150,
      applicator: { username: other },
      validator: { username: 'ana@example.com' },
    });
    expect((await api.orders.history({ id: 1 })).at(-1)).toMatchObject({
      action: 'move',
      changes: expect.arrayContaining([{ field: 'applicationMinutes', from: null, to: 150 }]),
    });
    expect((await move({ id: 91, start: '2026-10-25 01:00' })).end).toBe('2026-10-25T02:30:00+01:00');
    expect((await move({ id: 91, start: '2026-03-29 01:00' })).end).toBe('2026-03-29T04:30:00+02:00');

    const wrong = (input) => wrongFields(move(input));
    expect((await wrong({ id: 91, start: '2026-03-29 02:30' })).start).toContain('the clocks skip it');
    expect(Object.keys(await wrong({ id: 91, start: 'soon', end: 'later' }))).toEqual(['start', 'end']);
    expect(await wrong({ id: 91, end: '01:00' })).toEqual({ end: 'The end must be after the start.' });
    expect(await wrong({ id: 91, end: '2026-04-13' })).toEqual({ end: 'A task lasts at most 14 days.' });
    expect(await wrong({ id: 81, start: '2026-03-28' })).toEqual({
      validationDate: expect.stringContaining('cannot be before the application'),
    });
    expect((await wrong({ id: 92, user: other })).applicator).toContain('does not work for');
    expect((await refusal(move({ id: 82, start: '2026-09-20' }))).message).toContain('has no validation');

    expect(await move({ id: 91, userId: null })).toMatchObject({ status: 5, userId: null });
    expect((await move({ id: 91, user: other })).warnings).toEqual([expect.stringContaining('orders release 100001')]);
    await api.orders.setStatus({ id: 1, status: -1 });
    expect((await refusal(move({ id: 91, start: '10:00' }))).message).toContain('read-only');
  });

  test('a move warns of the conflicts that it makes, those of the validation too', async () => {
    const { api } = await withOrders(dialect, [
      anOrder,
      { ...anOrder, applicator: other, applicationDate: '2026-09-20' },
    ]);
    const tried = (start) => api.planning.move({ id: 92, start }, { dryRun: true });
    expect((await tried('2026-09-14 08:30')).warnings).toEqual([
      'The room CA 1 is booked twice: the application overlaps the application of 100001 (2026-09-14 08:00–09:00).',
      'ana Example is booked twice: the validation overlaps the validation of 100001 (2026-09-15 08:00–09:00).',
      'The room CA 1 is booked twice: the validation overlaps the validation of 100001 (2026-09-15 08:00–09:00).',
    ]);
    expect((await tried('2026-09-14 09:00')).warnings).toEqual([]);
    expect((await api.orders.get({ id: 2 })).version).toBe(1);
  });

  test('conflicts are people and rooms booked twice, and promised orders with no applicator', async () => {
    const { api, database } = await withOrders(dialect, [
      // 01:30 on the 15th in Japan is 09:30 on the 14th in Washington.
      { ...japaneseOrder, applicationDate: '2026-09-15 01:30' },
      { ...americanOrder, applicationDate: '2026-09-14 09:00' },
      at('2026-09-16 08:00', { applicationMinutes: 120 }),
      at('2026-09-16 09:30', { applicator: other }),
      at('2026-09-16 10:30', { applicator: other }),
      { ...anOrder, applicationDate: '2026-09-20', status: 2 },
      at('2026-09-22', { applicator: null }),
      at(null, { applicator: null }),
      at('2026-09-16 08:00'),
      at('2026-09-16 08:00'),
    ]);
    await api.orders.update({ id: 6, applicator: null });
    await api.orders.setStatus({ id: 8, status: -1 });
    await api.orders.setStatus({ id: 8, status: 2, message: 'Wanted after all' });
    await api.orders.setStatus({ id: 9, status: -1 });
    await alter(database, 'orders', 10, { status: 3 });

    const found = async (filter) =>
      (await api.planning.conflicts(filter)).map(({ kind, subject, start, end, numbers }) =>
        [kind, subject, start, end, ...numbers].join(' '),
      );
    expect(await found({ region: 'all' })).toEqual([
      'no-applicator Obsthof Müller, CA 1   100008',
      'person ana Example 2026-09-15T01:30:00+09:00 2026-09-15T02:00:00+09:00 100002 100001',
      'room Obsthof Müller, CA 1 2026-09-16T09:30:00+02:00 2026-09-16T10:00:00+02:00 100003 100004',
      'no-applicator Obsthof Müller, CA 1 2026-09-20T08:00:00+02:00 2026-09-20T09:00:00+02:00 100006',
    ]);
    expect(await found({ ...on('2026-09-14'), providers: '4301' })).toEqual([expect.stringMatching(/^person/)]);
    expect(await found({ applicators: other })).toEqual([expect.stringMatching(/^room/)]);
    expect(await found(on('2026-09-22'))).toEqual([]);
  });

  test('the pick list sums exactly, by applicator and material', async () => {
    const pails = (quantity) => [{ material: 'SAMPLE-31', quantity, batchNumber: 'B7' }];
    const harvista = {
      type: 'HARVISTA',
      room: null,
      formulation: null,
      rate: null,
      hectares: 2,
      harvistaType: 'PAILS',
    };
    const sprayed = (day, quantity) => at(day, { ...harvista, sprayerType: 'CUSTOMER', materials: pails(quantity) });
    const { api, database } = await withOrders(dialect, [
      // 800 m³ × 0.05 g/m³ = 40 g, which is four pouches of 10 g.
      at('2026-09-14', { room: 'CA 2', rate: 'MEDIUM' }),
      at('2026-09-15 23:30', { materials: [{ material: 'SAMPLE-02', quantity: 9 }] }),
      sprayed('2026-09-14', 0.1),
      sprayed('2026-09-15', 0.2),
      at('2026-09-14', { room: 'CA 2', rate: 'MEDIUM', applicator: null }),
      at('2026-09-16 00:00'),
      at('2026-09-14'),
      at('2026-09-14'),
      at('2026-09-14'),
    ]);
    await api.orders.setStatus({ id: 7, status: -1 });
    await alter(database, 'orders', 8, { status: 3 });
    await alter(database, 'orders', 9, { calculation: null });

    const days = { from: '2026-09-14', to: '2026-09-15' };
    expect(await api.planning.pickList(days)).toMatchObject({
      lines: [
        {
          applicator: { name: 'ana Example' },
          number: 'SAMPLE-02',
          ceiledQuantity: 13,
          totalContent: 130,
          basis: 'sample',
          orders: [
            { number: 100001, ceiledQuantity: 4, roomName: 'CA 2' },
            { number: 100002, ceiledQuantity: 9 },
          ],
        },
        {
          number: 'SAMPLE-31',
          ceiledQuantity: 0.3,
          orders: [{ number: 100003, batchNumber: 'B7' }, { number: 100004 }],
        },
        { applicator: null, number: 'SAMPLE-02', ceiledQuantity: 4 },
      ],
      ordersWithoutMaterials: [100009],
    });
    expect((await api.planning.pickList({ ...days, applicators: other })).lines).toEqual([]);
    expect((await api.planning.pickList({ ...days, providers: '4103' })).lines).toEqual([]);
  });
});
