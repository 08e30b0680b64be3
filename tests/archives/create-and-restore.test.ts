import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { createApi } from '../../src/api/client.ts';
import { readLayout } from '../../src/service/db/layout.ts';
import { inProcessTransport } from '../../src/service/in-process.ts';
import { RunBoard } from '../../src/service/runs/board.ts';
import { createService } from '../../src/service/service.ts';
import { alter, americanOrder, anOrder, openCompany, polishOrder, refusal, wrongFields } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';
import { everyStatus, upload } from '../support/order-actions.ts';
import { copies } from '../support/order-copies.ts';
import { holds } from '../support/properties.ts';
import { archive, finished, liveNumbers, numbersOf, storedRows } from './support.ts';

const archivable = [-1, 4, 6, 7, 8];

onBothDatabases((dialect) => {
  test('an archive takes the finished orders of its providers, and restoring brings back every record', async () => {
    const company = await openCompany({ dialect });
    const { api, database } = company;
    const orders = [];
    for (const [index, status] of everyStatus.entries()) {
      const provider = index % 3;
      const day = `2026-09-${10 + index}`;
      const input = {
        ...[anOrder, polishOrder, americanOrder][provider],
        applicationDate: day,
        externalId: `x${index}`,
      };
      const { id, number } = await api.orders.create({ ...input, orderNote: `Łąka 見本 ${index}` });
      if (index % 2) await api.orderFiles.attach({ id }, { files: [upload('door.jpg', `\0${index}`)] });
      await alter(database, 'orders', id, { status });
      orders.push({ number, status, day, providerId: provider + 1 });
    }
    const atFirst = await storedRows(database);
    const request = fc.record({
      providerIds: fc.subarray([1, 2, 3, 4], { minLength: 1 }),
      before: fc.constantFrom(undefined, ...orders.map(({ day }) => day)),
    });

    await holds(
      fc.asyncProperty(fc.array(request, { minLength: 1, maxLength: 3 }), fc.boolean(), async (requests, oneFirst) => {
        let live = orders;
        const made = [];
        for (const [index, { providerIds, before }] of requests.entries()) {
          const theirs = live.filter(({ providerId }) => providerIds.includes(providerId));
          const done = theirs.filter(({ status }) => archivable.includes(status));
          const going = done.filter(({ day }) => !before || day < before);
          const call = api.archives.create({ archiveName: `no. ${index}`, providerIds, before });
          if (going.length === 0) {
            expect((await refusal(call)).code).toBe('invalid');
            continue;
          }
          const { id, ...counts } = await call;
          expect(counts).toMatchObject({
            ordersCount: going.length,
            unfinishedCount: theirs.length - done.length,
            laterCount: done.length - going.length,
          });
          const numbers = going.map(({ number }) => number);
          expect(numbersOf(await api.archives.page({ archiveId: id }))).toEqual(numbers.toReversed());
          made.push({ id, numbers });
          live = live.filter((order) => !going.includes(order));
        }
        expect(await liveNumbers(api)).toEqual(live.map(({ number }) => number));

        for (const { id: archiveId, numbers } of made) {
          if (oneFirst) {
            const restored = await api.archives.restore({ archiveId, numbers: numbers[0] });
            expect(restored).toMatchObject({ ordersCount: 1, leftCount: numbers.length - 1 });
          }
          if (!oneFirst || numbers.length > 1) await api.archives.restore({ archiveId });
        }
        expect(await storedRows(database)).toEqual(atFirst);
      }),
      { numRuns: 8 },
    );

    // A row can move whole only while the two tables are alike and nothing is tied to the live one.
    const { columns, keys } = await readLayout(database.read, dialect);
    expect(columns.get('archivedOrders')).toEqual(['archiveId', ...columns.get('orders')]);
    expect(keys.filter(({ target }) => target === 'orders')).toEqual([]);
  });
});

test('a dry run answers as the real one does, a failure half-way leaves everything, and a service moves the orders in a thread', async () => {
  const company = await openCompany();
  const { api, database } = company;
  await finished(company);
  await copies(1100)(company);
  const atFirst = await storedRows(database);
  const indexes = async () =>
    (
      await sql`select name, sql, stat from sqlite_schema left join sqlite_stat1 on idx = name order by name`.execute(
        database.read,
      )
    ).rows;
  const indexesAtFirst = await indexes();
  const preview = await archive(api, {}, { dryRun: true });

  const run = (statement) => database.write((tx) => sql.raw(statement).execute(tx));
  await run(`create trigger failing before insert on "archivedRecords" begin select raise(abort, 'broken'); end`);
  expect((await refusal(archive(api))).message).toBe('broken');
  await run('drop trigger failing');
  expect(await storedRows(database)).toEqual(atFirst);
  expect(await api.archives.events()).toEqual([]);

  const board = new RunBoard();
  const served = createApi(
    inProcessTransport(createService(database, { board }), { kind: 'owner', as: 'csr@example.com' }),
  );
  const told = [];
  const created = await archive(served, {}, { notify: ({ progress }) => told.push(progress.rows) });
  expect(created).toEqual(preview);
  expect(told).toEqual([0, 1000, 0, 1000, 0, 1000]);
  expect(await indexes()).toEqual(indexesAtFirst);
  board.closing.abort();
  expect((await refusal(served.archives.restore({ archiveId: created.id }))).message).toContain('none was moved');

  expect(await api.archives.restore({ archiveId: created.id }, { dryRun: true })).toMatchObject({ ordersCount: 1100 });
  expect(await liveNumbers(api)).toEqual([]);
  await api.archives.restore({ archiveId: created.id });
  expect(await api.archives.events()).toMatchObject([
    { action: 'create', user: 'csr@example.com', archive: 'old' },
    { action: 'restore', user: 'admin@example.com', archive: 'old', changes: [{ field: 'orders', to: 1100 }] },
  ]);
});

test('candidates count what an archive would take, and wrong requests are refused with their cause', async () => {
  const company = await openCompany();
  const { api, serve } = company;
  await finished(company, { shipTo: '200102', room: '007' });
  await finished(company, { applicationDate: null, applicator: null, validator: null }, -1);
  await finished(company, americanOrder);
  await api.orders.create(anOrder);
  await api.orders.create(polishOrder);
  const counts = { customersCount: 2, ordersCount: 2, unfinishedCount: 1 };
  expect(await api.archives.candidates()).toEqual([
    { id: 1, plant: '4101', name: 'Service Alto Adige', region: 1, countries: ['IT'], ...counts },
  ]);
  expect(await api.archives.candidates({ regionCode: 3 })).toMatchObject([{ plant: '4301' }]);

  expect(await wrongFields(api.archives.create({ archiveName: ' ', providerIds: [] }))).toEqual({
    archiveName: 'Archive name is empty',
    providers: 'At least one Provider must be selected',
  });
  const wrong = { archiveName: 'x'.repeat(61), providers: '4101,9', before: '2026-02-30' };
  expect(Object.keys(await wrongFields(archive(api, wrong)))).toEqual(['archiveName', 'before', 'providers']);
  expect((await refusal(archive(api, { providers: '4103' }))).message).toContain('they have 1 unfinished one');
  expect((await refusal(archive(api, { before: '2026-09-14' }))).message).toContain('2 finished orders are not before');

  // The spec sends these as query parameters.
  const { url, tokenOf } = await serve();
  const answer = await fetch(
    `${url}/v1/planner/archive/byProviderIds?providerIds=1&providerIds=3&archiveName=%C3%89t%C3%A9`,
    {
      method: 'POST',
      headers: { 'x-token-access': await tokenOf('csr') },
    },
  );
  const { id: archiveId, ...created } = await answer.json();
  expect(created).toMatchObject({ name: 'Été', ordersCount: 3, customersCount: 3, unfinishedCount: 1 });
  expect((await wrongFields(archive(api, { archiveName: 'ETE' }))).archiveName).toContain('Already exists');

  expect(await wrongFields(api.archives.restore({ archiveId, numbers: [] }))).toHaveProperty('numbers');
  expect((await refusal(api.archives.restore({ archiveId, numbers: [100001, 100004] }))).message).toBe(
    'There is no order 100004 in the archive "Été".',
  );
  expect(await liveNumbers(api)).toEqual([100004, 100005]);
});
