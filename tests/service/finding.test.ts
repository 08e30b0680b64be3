import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { createApi } from '../../src/api/client.ts';
import { inProcessTransport } from '../../src/service/in-process.ts';
import { limits } from '../../src/service/orders/finding/limits.ts';
import { createService } from '../../src/service/service.ts';
import { onBothDatabases } from '../support/databases.ts';
import { openDemo } from '../support/demo.ts';
import { orderOracle } from '../support/order-oracle.ts';
import { holds } from '../support/properties.ts';

/** With these, a small company takes the ways that a large one does. */
const anyLimits = fc.record({
  listedNames: fc.constantFrom(0, 0, 500),
  ordersOfFewDays: fc.constantFrom(0, 0, 5000),
  fewProviders: fc.constantFrom(0, 4),
  stepsPerOrder: fc.constantFrom(1, 1, 6),
  stepsPerGroup: fc.constantFrom(0, 3, 30, 1000),
  stepsPerNamedOrder: fc.constantFrom(1, 24),
  stepsToName: fc.constantFrom(0, 120_000),
  manyGroups: fc.constantFrom(1, 330),
  stepsToCount: fc.constantFrom(3, 6000),
  collected: fc.constantFrom(0, 0, 1000),
  lookUps: fc.constantFrom(1, 6000),
});

/** It is Tuesday in Europe, Wednesday in Japan. */
const now = '2026-10-27T18:00:00Z';

/** What a demo lacks: numbers and completions out of date order, missing dates, and groups that arise by an edit. */
const disorder = [
  `number = 900000 - id where id % 13 = 0`,
  `"completedDay" = '2026-10-27' where id % 17 = 0`,
  `"applicationAt" = null, "applicationDay" = null where id % 19 = 0`,
  `"emailSent" = 1 where id % 5 = 0`,
  `"cropId" = null, "roomId" = null, status = 9 where id % 23 = 0`,
  `"roomId" = 1 where id % 29 = 0`,
].map((change) => `update orders set ${change}`);
const renaming = `update rooms set name = 'Cold', "nameKey" = 'cold' where id % 3 = 1`;

const reaches = {
  superadmin: () => true,
  planner: (order) => order.providerId === 1,
  accountmanager: (order) => ['FR', 'PL'].includes(order.countryCode),
  applicator: (order, { id }) => order.applicatorId === id || order.validatorId === id,
};

function anyFilter(orders) {
  const of = (column) => fc.constantFrom(...orders.flatMap((order) => order[column] ?? []));
  const some = (value) => fc.array(value, { minLength: 1, maxLength: 4 });
  const dateField = fc.constantFrom('scheduled', 'completed');
  const oneOf = (values) => fc.oneof(...Object.entries(values).map(([key, value]) => fc.record({ [key]: value })));
  const ofGroup = oneOf({
    status: some(of('status')),
    orderTypes: some(of('type')),
    providersIds: some(of('providerId')),
    countries: some(of('countryCode')),
    cropId: of('cropId'),
    accountManagers: some(fc.record({ id: of('accountManagerId') })),
    specialProcess: of('specialProcess'),
    additionalInformations: some(fc.constantFrom('isFoc', 'extraSampling', 'starchSampling')),
    otherProducts: some(fc.constantFrom('isStrella', 'isActiMist')),
    emailSent: fc.boolean(),
    season: of('season'),
    region: of('region'),
  });
  const ofKey = oneOf({
    ...Object.fromEntries(['soldToId', 'shipToId', 'roomId', 'applicator'].map((key) => [key, of(key)])),
    customerId: of('shipToId'),
    ids: some(of('id')),
  });
  const part = fc.tuple(fc.oneof(of('soldToName'), of('shipToName')), fc.constantFrom(1, 2, 4, 30));
  const ofName = oneOf({ customer: part.map(([name, length]) => name.slice(-length).trim()), room: of('room') });
  const ofDays = fc.oneof(
    fc.record({ dateField, period: fc.constantFrom('today', 'this-month') }),
    fc.record({ dateField, applicationScheduledFrom: of('applicationDay') }),
    fc.record({ dateField, applicationScheduledTo: of('applicationDay') }),
    fc.tuple(dateField, of('applicationDay'), of('applicationDay')).map(([dateField, ...days]) => ({
      dateField,
      applicationScheduledFrom: days.sort()[0],
      applicationScheduledTo: days[1],
    })),
  );
  const maybe = (part, outOfTen) =>
    fc.oneof({ arbitrary: part, weight: outOfTen }, { arbitrary: fc.constant({}), weight: 10 - outOfTen });
  return fc
    .tuple(maybe(ofGroup, 5), maybe(ofGroup, 2), maybe(ofDays, 4), maybe(ofName, 5), maybe(ofName, 1), maybe(ofKey, 1))
    .map((parts) => Object.assign({ region: 'all', season: 'all' }, ...parts));
}

const anyPaging = fc.record({
  sort: fc.record({
    field: fc.oneof(
      { arbitrary: fc.constantFrom('applicationScheduledDate', 'number'), weight: 5 },
      { arbitrary: fc.constantFrom('status', 'type', 'soldToName', 'shipToName'), weight: 1 },
    ),
    dir: fc.constantFrom('asc', 'desc'),
  }),
  page: fc.constantFrom(1, 1, 3),
  pageSize: fc.constantFrom(1, 4, 15),
  total: fc.constantFrom('exact', 'capped'),
});

/** Chance seldom gives two names that meet, or a common name whose orders begin far down the list. */
function namedExamples(orders) {
  const { room } = orders.find((order) => order.room);
  const tuning = { listedNames: 0, ordersOfFewDays: 0, stepsPerNamedOrder: 1, collected: 0, lookUps: 1 };
  const paging = { sort: { field: 'number', dir: 'asc' }, page: 1, pageSize: 2, total: 'exact' };
  const filters = [{ room }, { status: [2] }, { season: 'CURRENT' }];
  const all = { region: 'all', season: 'all', customer: 'a' };
  return filters.map((filter) => [{ ...all, ...filter }, paging, 'superadmin', tuning]);
}

/** Nor does it often give the plainest lists, those of one season. */
function plainExamples() {
  const paging = { sort: { field: 'applicationScheduledDate', dir: 'desc' }, page: 1, pageSize: 2, total: 'exact' };
  const filters = [{ region: 'all' }, { region: 1, status: [2, 4] }, { region: 'all', providersIds: [1, 2] }];
  return filters.flatMap((filter) =>
    ['superadmin', 'planner'].map((user) => [{ season: 'CURRENT', ...filter }, paging, user, {}]),
  );
}

onBothDatabases((dialect) => {
  test('any filters, sort and cursor give what filtering and sorting in memory gives', async () => {
    const { database } = await openDemo({ dialect, orders: 300, now });
    for (const change of [...disorder, renaming]) await database.write((tx) => sql.raw(change).execute(tx));
    // As two writers at once may leave it.
    await database.write((tx) => sql`insert into "orderGroups" select * from "orderGroups"`.execute(tx));
    const { orders, idsOf } = await orderOracle(database, now);
    const service = createService(database, { clock: () => new Date(now) });
    const users = fc.constantFrom('superadmin', 'superadmin', 'superadmin', ...Object.keys(reaches));
    const tuned = { ...limits };
    onTestFinished(() => void Object.assign(limits, tuned));
    let listsOfSeveralPages = 0;

    const property = fc.asyncProperty(
      anyFilter(orders),
      anyPaging,
      users,
      anyLimits,
      async (filter, paging, user, tuning) => {
        Object.assign(limits, tuning);
        const name = 'emailSent' in filter ? 'superadmin' : user;
        const api = createApi(inProcessTransport(service, { kind: 'owner', as: `${name}@demo.example` }));
        const account = await api.auth.myAccount();
        const all = idsOf(filter, paging.sort, (order) => reaches[name](order, account));

        let after: string | undefined;
        for (const page of [paging.page, paging.page + 1]) {
          const found = await api.orders.page({ ...filter, ...paging, after });
          const end = page * paging.pageSize;
          expect(found.content.map(({ id }) => id)).toEqual(all.slice(end - paging.pageSize, end));
          expect([found.totalElements, found.next !== null]).toEqual([all.length, all.length > end]);
          if (!found.next) break;
          after = found.next;
        }
        if (after) listsOfSeveralPages++;
      },
    );
    await holds(property, {
      numRuns: dialect === 'sqlite' ? 200 : 90,
      examples: [...namedExamples(orders), ...plainExamples()],
    });
    expect(listsOfSeveralPages).toBeGreaterThan(20);
  });
});
