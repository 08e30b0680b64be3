import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readMeta } from '../../src/service/db/format.ts';
import { takeLock } from '../../src/service/db/lock.ts';
import { Memory, recalled } from '../../src/service/db/memory.ts';
import { shareMemory } from '../../src/service/db/shared-memory.ts';
import { jsonOf, keepJson } from '../../src/service/kept-json.ts';
import { markDelivered } from '../../src/service/mail/topics.ts';
import { createService } from '../../src/service/service.ts';
import { directly } from '../backup/support.ts';
import { alter, anOrder, openCompany, polishOrder, refusal } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';
import { clientOf, openAgain, openSocket, tokenOf } from './support.ts';

const nameOfRoom = (db) =>
  recalled(db, ['room'], async () => (await sql`select name from rooms where id = 1`.execute(db)).rows[0].name);
const nameOfCrop = (db) =>
  recalled(
    db,
    ['crop'],
    async () => (await db.selectFrom('crops').select('name').where('id', '=', 1).execute())[0].name,
  );
const renameCrop = (tx, name) => tx.updateTable('crops').set({ name }).where('id', '=', 1).execute();

onBothDatabases((dialect) => {
  /** A service with connections of its own. `api` and `as` are another process, and remember nothing. */
  async function openPair() {
    const company = await openCompany({ dialect });
    const { url } = await openSocket(createService(await openAgain(company.location)));
    const served = async (name) =>
      clientOf(url, await tokenOf(company.database, (await company.as(name).auth.myAccount()).id));
    return { ...company, served };
  }

  test('after each change by another process, a service answers as one that remembers nothing', async () => {
    const { api, as, served, database } = await openPair();
    for (const order of [anOrder, anOrder, polishOrder]) await api.orders.create(order);
    const names = ['admin', 'planner'];
    const clients = await Promise.all(names.map(served));
    const { id: plannerId } = await as('planner').auth.myAccount();
    const reads = [
      (client) => client.orders.get({ id: 1 }),
      (client) => client.orders.get({ id: 3 }),
      (client) => client.orders.page({ total: 'capped' }),
      (client) => client.customers.get({ id: 1 }),
      (client) => client.rooms.ofShipTo({ shipToId: 1 }),
      (client) => client.search.find({ text: 'obsthof' }),
      (client) => client.search.find({ text: 'muller ca' }),
      (client) => client.orders.update({ id: 2, orderNote: 'Tried' }, { dryRun: true }),
    ];
    const answers = (client) => Promise.all(reads.map((read) => read(client).catch(({ message }) => message)));
    const addSync = async (tx) => {
      const run = { kind: 'sync', payload: '{}', state: 'done', attempts: 1, createdAt: new Date().toISOString() };
      const { id } = await tx.insertInto('runs').values(run).returning('id').executeTakeFirstOrThrow();
      await tx.insertInto('orderSyncs').values({ orderId: 1, target: 'orders', runId: id }).execute();
    };
    const changes = [
      () => undefined,
      () => api.orders.update({ id: 1, orderNote: 'Ring twice' }),
      () => api.orders.create(anOrder),
      () => api.rooms.update({ id: 1, name: 'CA 9' }),
      () => api.customers.update({ id: 1, name: 'Obsthof Mair' }),
      () => api.contacts.create({ customer: '200101', firstname: 'Anna', lastname: 'Muller' }),
      () => database.write((tx) => markDelivered(tx, 'checklist 100001', ['office@example.com'], new Date())),
      () => database.write(addSync),
      () => alter(database, 'runs', 1, { state: 'failed', error: 'Refused' }),
      () => api.users.update({ id: plannerId, providers: ['4103'] }),
      () => api.users.disable({ id: plannerId }),
    ];

    let before = [];
    for (const change of changes) {
      await change();
      const expected = await Promise.all(names.map((name) => answers(as(name))));
      expect(expected).not.toEqual(before);
      before = expected;
      expect(await answers(clients[0])).toEqual(expected[0]);
      if (change !== changes.at(-1)) expect(await answers(clients[1])).toEqual(expected[1]);
    }
    expect((await refusal(reads[0](clients[1]))).code).toBe('unauthenticated');
  });

  test('work on orders leaves the stamp, and any other write renews it', async () => {
    const { api, database } = await openCompany({ dialect });
    async function renews(write) {
      const before = await readMeta(database.read, 'stamp');
      await write();
      return (await readMeta(database.read, 'stamp')) !== before;
    }
    expect(await renews(() => api.orders.create(anOrder))).toBe(false);
    expect(await renews(() => api.orders.update({ id: 1, orderNote: 'Ring twice' }))).toBe(false);
    expect(await renews(() => api.rooms.update({ id: 1, name: 'CA 9' }, { dryRun: true }))).toBe(false);
    expect(await renews(() => api.rooms.update({ id: 1, name: 'CA 9' }))).toBe(true);
    expect(await renews(() => database.writeUpkeep((tx) => sql`update crops set name = name`.execute(tx)))).toBe(true);
    expect(await renews(() => database.write((tx) => tx.deleteFrom('tokens').execute()))).toBe(true);
  });

  test('a write recalls only what still holds for it, and leaves nothing that it takes back', async () => {
    const { database, location } = await openCompany({ dialect });
    const accessNow = shareMemory(database);
    await database.write((tx) => renameCrop(tx, 'First'));
    const access = await accessNow();
    const takenBack = access.write(async (tx) => {
      await renameCrop(tx, 'Never');
      throw new Error(await nameOfCrop(tx));
    });
    expect((await refusal(takenBack)).message).toBe('Never');
    expect(await nameOfCrop(access.read)).toBe('First');

    await directly(location, (query) => query("update crops set name = 'By hand' where id = 1 returning id"));
    expect(await access.write(nameOfCrop)).toBe('First');
    const afterLock = (tx) => takeLock(tx, 'postgres', 'test').then(() => nameOfCrop(tx));
    if (dialect === 'postgres') expect(await access.write(afterLock)).toBe('By hand');
    await database.write((tx) => renameCrop(tx, 'Second'));
    expect(await access.write(nameOfCrop)).toBe('Second');
  });
});

test('a change made by hand shows after a minute', async () => {
  const { database, location } = await openCompany();
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => vi.useRealTimers());
  const accessNow = shareMemory(database);
  const name = async () => nameOfRoom((await accessNow()).read);
  expect(await name()).toBe('CA 1');
  await directly(location, (query) => query("update rooms set name = 'By hand' where id = 1 returning id"));
  vi.advanceTimersByTime(59_000);
  expect(await name()).toBe('CA 1');
  vi.advanceTimersByTime(2000);
  expect(await name()).toBe('By hand');
});

test('a memory starts afresh at 16 MB', () => {
  const memory = new Memory();
  const megabyte = ['x'.repeat(2 ** 20)];
  for (let index = 1; index <= 15; index++) memory.keep(`${index}`, megabyte);
  expect(memory.get('1')).toBe(megabyte);
  memory.keep('16', megabyte);
  expect(memory.get('1')).toBeUndefined();
});

test('an answer with kept parts has the bytes of JSON.stringify', () => {
  const item = fc.tuple(fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 1 })), fc.boolean());
  fc.assert(
    fc.property(fc.array(item), fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 1 })), (items, rest) => {
      const content = items.map(([value]) => value);
      for (const [value, isKept] of items) if (isKept) keepJson(value);
      for (const page of [{ content, ...rest }, { ...rest, content }, content])
        expect(jsonOf(page).toString()).toBe(JSON.stringify(page));
    }),
    { seed: 1, numRuns: 50 },
  );
});
