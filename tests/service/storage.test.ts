import { readFileSync, writeFileSync } from 'node:fs';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { createApi } from '../../src/api/client.ts';
import { connectDatabase } from '../../src/service/db/database.ts';
import { tableNames } from '../../src/service/db/format.ts';
import { demoPlan } from '../../src/service/demo/plan.ts';
import { inProcessTransport } from '../../src/service/in-process.ts';
import { createService } from '../../src/service/service.ts';
import { createWorkspace } from '../../src/service/workspace/create.ts';
import { openWorkspace } from '../../src/service/workspace/open.ts';
import { anOrder, everyRow, openCompany, refusal } from '../support/company.ts';
import { emptyDatabase, onBothDatabases } from '../support/databases.ts';

const demo = { ...demoPlan({ orders: 5, seed: 1 }, new Date()), reset: true };

async function contentsOf({ read, dialect }) {
  const names = (await tableNames(read, dialect)).sort();
  return Promise.all(names.map(async (name) => [name, await read.selectFrom(name).selectAll().execute()]));
}

async function connect(location) {
  const database = await connectDatabase(location, { create: true });
  onTestFinished(() => database.close());
  return database;
}

onBothDatabases((dialect) => {
  test('a dry run answers as the real one would and changes nothing, not even the order counter', async () => {
    const { api, as, database } = await openCompany({ dialect });
    await api.orders.create(anOrder);
    const before = await contentsOf(database);
    const dry = as('admin', { dryRun: true });
    const user = {
      username: 'eva@example.com',
      firstname: 'E',
      lastname: 'E',
      role: 'admin',
      newPassword: 'Apple-2026',
    };

    expect(await dry.orders.create(anOrder)).toMatchObject({ number: 100002 });
    expect(await dry.orders.release({ id: 1 })).toMatchObject({ status: 2 });
    expect(await dry.orders.setStatus({ id: 1, status: -1 })).toMatchObject({ status: -1 });
    expect(await dry.users.create(user)).toMatchObject({ role: 'admin' });
    expect(await dry.settings.set({ key: 'buildEnv', value: 'test' })).toMatchObject({ value: 'test' });
    expect(await refusal(dry.orders.setStatus({ id: 1, status: 2, message: 'Why' }))).toMatchObject({
      code: 'invalid',
    });
    expect(await contentsOf(database)).toEqual(before);
  });

  test('writers on separate connections get a number each, and only one of them cancels an order', async () => {
    const { api, location } = await openCompany({ dialect });
    const writers = [];
    for (let count = 0; count < 4; count++) {
      writers.push(createApi(inProcessTransport(createService(await connect(location)), { kind: 'owner' })));
    }
    const orders = await Promise.all([...writers, ...writers].map((writer) => writer.orders.create(anOrder)));
    expect(orders.map(({ number }) => number - 100000).sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);

    const cancels = writers.map((writer) => writer.orders.setStatus({ id: 1, status: -1, version: 1 }));
    const outcomes = (await Promise.allSettled(cancels)).map(({ reason }) => reason?.code ?? 'done');
    expect(outcomes.sort()).toEqual(['conflict', 'conflict', 'conflict', 'done']);
    expect(await api.orders.history({ id: 1 })).toHaveLength(2);
  });

  test('a read neither waits for a write nor sees half of it', async () => {
    const { api, database } = await openCompany({ dialect });
    const seen = await database.write(async (tx) => {
      await tx.updateTable('customers').set({ name: 'Renamed' }).execute();
      return api.customers.get({ id: 1 });
    });
    expect([seen.name, (await api.customers.get({ id: 1 })).name]).toEqual(['Obsthof Müller', 'Renamed']);
  });

  test("a company's workspace is never replaced, and one of a newer format is not opened", async () => {
    const { location, database } = await openCompany({ dialect });
    expect((await refusal(createWorkspace(location, demo))).message).toContain('already holds a workspace');
    await database.write((tx) =>
      tx.updateTable('meta').set({ value: '999' }).where('key', '=', 'formatVersion').execute(),
    );
    expect(await refusal(openWorkspace(location))).toMatchObject({
      message: expect.stringContaining('format 999'),
      hint: expect.stringContaining('Upgrade planner'),
    });
  });

  test.each(['invoices (total integer)', 'meta (name text)', 'meta (key text, value text)'])(
    "another program's database with %s is left alone",
    async (table) => {
      const location = await emptyDatabase(dialect);
      const database = await connect(location);
      await sql.raw(`create table ${table}`).execute(database.read);
      const stored = () => (dialect === 'sqlite' ? readFileSync(location, 'base64') : contentsOf(database));
      const before = await stored();
      expect((await refusal(createWorkspace(location, demo))).message).toContain('tables of something else');
      expect((await refusal(openWorkspace(location))).message).toContain('tables of something else');
      expect(await stored()).toEqual(before);
    },
  );

  test('a workspace that fails half-way leaves nothing', async () => {
    const location = await emptyDatabase(dialect);
    await refusal(createWorkspace(location, { kind: 'company', fill: () => Promise.reject(new Error('No')) }));
    expect(await refusal(openWorkspace(location))).toMatchObject({
      code: 'usage',
      hint: expect.stringContaining('planner init'),
    });
  });
});

test('a file that is missing, or is no database, is named as such', async () => {
  const location = await emptyDatabase('sqlite');
  expect((await refusal(openWorkspace(location))).message).toContain('is missing');
  writeFileSync(location, 'Not a database. '.repeat(100));
  expect((await refusal(openWorkspace(location))).message).toContain('damaged or not a database');
});

test('a storage failure in a whole list is put into words like any other', async () => {
  const { database } = await openCompany();
  const snapshot = () => Promise.reject(Object.assign(new Error('I/O'), { code: 'SQLITE_CORRUPT' }));
  const api = createApi(inProcessTransport(createService({ ...database, snapshot }), { kind: 'owner' }));
  expect((await refusal(everyRow(api.orders.page.all({})))).message).toContain('damaged or not a database');
});
