import { expect, test } from 'vitest';
import { anOrder, openCompany, polishOrder, refusal, wrongFields } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';

const numbersOf = (orders) => [...new Set(orders.map(({ number }) => number))];

onBothDatabases((dialect) => {
  test('a create that comes again, even at the same moment, makes one order', async () => {
    const { api } = await openCompany({ dialect });
    const twins = (mark) => Promise.all(Array.from({ length: 6 }, () => api.orders.create({ ...anOrder, ...mark })));
    const keyed = await twins({ idempotencyKey: 'k1', status: 2 });
    expect(numbersOf(keyed)).toEqual([100001]);
    expect(keyed.filter(({ warnings }) => warnings[0].includes('No second order'))).toHaveLength(5);
    expect(numbersOf(await twins({ externalId: 'E-1' }))).toEqual([100002]);
    expect(await api.orders.history({ id: 1 })).toMatchObject([{ action: 'create' }, { action: 'release' }]);

    const reordered = Object.fromEntries(Object.entries({ ...anOrder, externalId: 'E-1' }).reverse());
    await api.orders.update({ id: 2, orderNote: 'since' });
    expect(await api.orders.create(reordered)).toMatchObject({ number: 100002, orderNote: 'since' });
    expect(numbersOf(await twins({}))).toHaveLength(6);
  });

  test('other values under the same key or external id are a conflict, which names no order out of reach', async () => {
    const { api, as } = await openCompany({ dialect });
    await api.orders.create({ ...polishOrder, externalId: 'E-1', idempotencyKey: 'k1' });
    for (const [field, value] of Object.entries({ externalId: 'E-1', idempotencyKey: 'k1' })) {
      expect(await refusal(api.orders.create({ ...anOrder, [field]: value }))).toMatchObject({
        code: 'conflict',
        errors: [{ field, message: expect.stringContaining('order 100001') }],
        conflictingOrderNumber: 100001,
      });
    }
    expect(
      (await wrongFields(as('planner').orders.create({ ...anOrder, externalId: 'E-1' }))).externalId,
    ).not.toContain('100001');
    const outOfReach = await refusal(as('planner').orders.create({ ...anOrder, externalId: 'E-1' }));
    expect(outOfReach.conflictingOrderNumber).toBeUndefined();

    // A key is its user's own, and an external id its origin's.
    expect(await as('planner').orders.create({ ...anOrder, idempotencyKey: 'k1' })).toMatchObject({ number: 100002 });
    expect(await api.orders.create({ ...anOrder, externalId: 'E-1', externalOrigin: 'Shop' })).toMatchObject({
      status: 0,
    });
    expect(await wrongFields(api.orders.update({ id: 2, externalId: 'E-1' }))).toEqual({
      externalId: expect.stringContaining('Already exists'),
    });
  });
});
