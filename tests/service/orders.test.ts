import { expect, test } from 'vitest';
import { alter, americanOrder, anOrder, openCompany, refusal, wrongFields } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';

const cancel = { id: 1, status: -1 };
const reopen = { id: 1, status: 2, message: 'Cancelled by mistake' };

onBothDatabases((dialect) => {
  test('a planner creates an order from what people know, and it is dosed', async () => {
    const { as } = await openCompany({ dialect });
    const input = { ...anOrder, soldTo: 'obsthof muller', room: 'ca 1', crop: 'apple', customerPO: 'PO-7' };
    const order = await as('planner').orders.create(input);
    expect(order).toMatchObject({
      number: 100001,
      statusName: 'CREATED',
      provider: { plant: '4101' },
      shipTo: { number: '200101' },
      room: { name: 'CA 1', volume: 1250.5, unit: 'M3' },
      language: 'it',
      customerPO: 'PO-7',
      applicationScheduledDate: '2026-09-14T08:00:00+02:00',
      validationScheduledDate: '2026-09-15T08:00:00+02:00',
      calculation: { basis: 'sample', steps: [{ value: 87.535 }, { value: 88 }] },
      warnings: [expect.stringContaining('sample')],
    });
    expect(
      await as('planner').orders.create({ ...anOrder, soldTo: '0000200101', shipTo: 200102, room: '007' }),
    ).toMatchObject({
      shipToName: "Magazzino Sant'Anna",
      roomVolume: 415.25,
    });
  });

  test('an order keeps its volume and dose when the room changes', async () => {
    const { api, database } = await openCompany({ dialect });
    await alter(database, 'rooms', 5, { volume: 9_999_999_999 });
    await api.orders.create(americanOrder);
    await alter(database, 'rooms', 5, { volume: 100 });
    const { room, calculation, applicationScheduledDate } = await api.orders.get({ id: 1 });
    expect([room.volume, applicationScheduledDate]).toEqual([99999999.99, '2026-09-14T08:00:00-07:00']);
    expect(calculation.steps[1].formula).toContain('2831684.65891683153408 m³ × 0.07 g/m³');
  });

  test('a wrong order is refused with every cause, and takes no number', async () => {
    const { api } = await openCompany({ dialect });
    const wrong = { ...anOrder, room: 'CA 9', crop: 'KIWI', applicationDate: '14/09/2026', orderNote: 'x'.repeat(501) };
    expect(await wrongFields(api.orders.create(wrong))).toEqual({
      room: 'There is no room "CA 9". At Obsthof Müller, use CA 1 or CA 2.',
      crop: expect.stringContaining('Use APPLE, PEAR'),
      applicationDate: expect.stringContaining('is not a date'),
      orderNote: 'Order note is greater than 500 characters',
    });
    expect(await wrongFields(api.orders.create({ ...anOrder, custmerPO: 'x' }))).toEqual({
      custmerPO: 'Unknown key. Did you mean customerPO?',
    });
    expect(await wrongFields(api.orders.create({ ...anOrder, orderNote: 'a\0b' }))).toHaveProperty('orderNote');
    expect(await api.orders.create(anOrder)).toMatchObject({ number: 100001 });
  });

  test('one mistake is one error, even on release', async () => {
    const { api } = await openCompany({ dialect });
    const mistakes = {
      soldTo: '999',
      shipTo: '999',
      applicationDate: 'soon',
      validationDate: 'soon',
      applicator: 'nobody@example.com',
      formulation: 'POWDER',
      rate: 'HUGE',
    };
    for (const [field, value] of Object.entries(mistakes)) {
      const wrong = await wrongFields(api.orders.create({ ...anOrder, [field]: value, status: 2 }));
      expect.soft(Object.keys(wrong)).toEqual([field]);
    }
  });

  test('an order is released, cancelled and reopened, and its history says by whom and why', async () => {
    const { as } = await openCompany({ dialect, clock: () => new Date('2026-09-01T10:00:00Z') });
    await as('planner').orders.create(anOrder);
    await as('ana').orders.release({ id: 1 });
    expect(await refusal(as('reporter').orders.setStatus(cancel))).toMatchObject({ code: 'forbidden' });
    await as('planner').orders.setStatus(cancel);
    expect(await refusal(as('planner').orders.setStatus(reopen))).toMatchObject({ code: 'forbidden' });
    expect(await wrongFields(as('csr').orders.setStatus({ ...reopen, message: ' ' }))).toEqual({
      reason: 'The reason must be specified',
    });
    expect(await as('csr').orders.setStatus(reopen)).toMatchObject({
      statusName: 'READY TO WORK',
      version: 4,
      warnings: [],
    });

    const entry = (user, action, from, to, reason = null) => ({
      at: '2026-09-01T10:00:00.000Z',
      user: `${user}@example.com`,
      action,
      reason,
      changes: [{ field: 'status', from, to }],
    });
    expect(await as('reporter').orders.history({ id: 1 })).toEqual([
      entry('planner', 'create', null, 1),
      entry('ana', 'release', 1, 2),
      entry('planner', 'cancel', 2, -1),
      entry('csr', 'reopen', -1, 2, 'Cancelled by mistake'),
    ]);
  });

  test('read-only roles and applicators change nothing', async () => {
    const { api, as } = await openCompany({ dialect });
    await api.orders.create({ ...anOrder, applicator: 'applicator@example.com' });
    for (const name of ['reporter', 'technical', 'provider', 'applicator']) {
      const { orders } = as(name);
      const refusals = await Promise.all(
        [orders.create(anOrder), orders.release({ id: 1 }), orders.setStatus(cancel)].map(refusal),
      );
      expect(
        refusals.map(({ code }) => code),
        name,
      ).toEqual(['forbidden', 'forbidden', 'forbidden']);
    }
  });

  test('a completed order is reopened by a super admin, or by an admin once a setting says so', async () => {
    const { api, as, database } = await openCompany({ dialect });
    await api.orders.create(anOrder);
    await alter(database, 'orders', 1, { status: 6, season: '2025', completedAt: '2026-09-15T07:00:00.000Z' });
    expect(await refusal(as('csr').orders.setStatus(reopen))).toMatchObject({
      hint: 'Ask a user with the role superAdmin.',
    });
    await api.settings.set({ key: 'reopen.completed', value: 'admin' });
    expect(await as('csr').orders.setStatus(reopen)).toMatchObject({
      status: 2,
      season: 'CURRENT',
      completedDate: null,
    });
  });

  test('reopening an order that was never scheduled names what it lacks', async () => {
    const { api } = await openCompany({ dialect });
    await api.orders.create({ ...anOrder, applicator: null });
    await api.orders.setStatus(cancel);
    expect(await api.orders.setStatus(reopen)).toMatchObject({
      status: 2,
      warnings: [expect.stringContaining('applicator')],
    });
  });

  test('release looks at the room and the dose setting as they are now', async () => {
    const { api, database } = await openCompany({ dialect });
    await api.orders.create(anOrder);
    await alter(database, 'rooms', 1, { enabled: 0 });
    await api.settings.set({ key: 'doses.strict', value: 'true' });
    expect(await wrongFields(api.orders.release({ id: 1 }))).toEqual({
      room: expect.stringContaining('was disabled by another Planner'),
      materials: expect.stringContaining('is a sample'),
    });
  });

  test("a change from a stale read does not overwrite a colleague's", async () => {
    const { api, as } = await openCompany({ dialect });
    const { version } = await api.orders.create(anOrder);
    await as('planner').orders.release({ id: 1, version });
    expect(await refusal(api.orders.setStatus({ ...cancel, version }))).toMatchObject({
      code: 'conflict',
      message: 'Save order error. Status different from database.',
    });
    expect(await api.orders.get({ id: 1 })).toMatchObject({ status: 2 });
  });
});
