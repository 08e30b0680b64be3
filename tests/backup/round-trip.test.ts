import Sqlite from 'better-sqlite3';
import { expect, test, vi } from 'vitest';
import { anOrder } from '../../scripts/fixtures/story.js';
import { openCompany, refusal } from '../support/company.ts';
import { emptyDatabase, postgresUrl } from '../support/databases.ts';
import { backupOf, directly, everyRowOf, restore, storyWorkspace, textOf, working } from './support.ts';

/** What a workspace is besides its rows: indexes, triggers, constraints and SQLite's fixed statistics. */
const structures = {
  sqlite: `select sql from sqlite_schema union all select idx || ' ' || stat from sqlite_stat1 order by 1`,
  postgres: `select replace(line, current_schema() || '.', '') from (
    select indexdef as line from pg_indexes where schemaname = current_schema()
    union all select conname || pg_get_constraintdef(oid) from pg_constraint
      where connamespace = current_schema()::regnamespace
    union all select pg_get_triggerdef(t.oid) || tgenabled::text from pg_trigger t join pg_class c on c.oid = tgrelid
      where relnamespace = current_schema()::regnamespace and not tgisinternal) as lines order by 1`,
};
const structureOf = (location, dialect) => directly(location, (query) => query(structures[dialect]));

async function expectLifeToGoOn(api) {
  const found = async (text) => (await api.search.find({ text })).hits.map(({ kind, number }) => `${kind} ${number}`);
  expect(await found('obsthof mull')).toContain('customer 100101');
  expect(await found('po-7')).toEqual(['order 100001']);
  expect(await found('po-old')).toEqual(['archived-order 100003']);

  // The last order is in an archive, and the last crop was deleted.
  expect(await api.orders.create({ ...anOrder, customerPO: 'PO-NEW' })).toMatchObject({ id: 4, number: 100004 });
  expect(await api.crops.create({ name: 'QUINCE' })).toMatchObject({ id: 6 });
  expect(await found('po-new')).toEqual(['order 100004']);
  expect((await api.orders.page({ status: 'created' })).content.map(({ id }) => id).sort()).toEqual([2, 4]);

  expect(await api.imports.undo({ id: 4 })).toMatchObject({ removed: 1, restored: 1 });
  const rooms = (await api.rooms.page({})).content;
  expect(rooms).toContainEqual(expect.objectContaining({ name: '012', volume: 388.75 }));
  await api.archives.restore({ archiveId: 1 });
  expect(await found('po-old')).toEqual(['order 100003']);
}

test('the story uses every table (a new one gets a row in scripts/fixtures/story.js)', async () => {
  const tables = Object.entries(await everyRowOf(await storyWorkspace()));
  expect(tables.length).toBeGreaterThan(50);
  expect(tables.filter(([, rows]) => rows.length === 0)).toEqual([]);
});

test.for([
  { way: ['sqlite'], skip: false },
  { way: ['postgres', 'sqlite'], skip: !postgresUrl },
])('from SQLite through $way, every record is the same, and work goes on', async ({ way, skip }, context) => {
  context.skip(skip);
  const stops = [await storyWorkspace()];
  const rows = await everyRowOf(stops[0]);
  for (const dialect of way) {
    const next = await emptyDatabase(dialect);
    expect(await restore(await backupOf(stops.at(-1)), next)).toMatchObject({ leftOut: [] });
    expect(await everyRowOf(next)).toEqual(rows);
    const { location: fresh } = await openCompany({ dialect });
    expect(await structureOf(next, dialect)).toEqual(await structureOf(fresh, dialect));
    stops.push(next);
  }
  for (const location of stops.slice(1)) await working(location, expectLifeToGoOn);
});

const twoWrites = `update counters set value = 777777; update users set firstname = 'Written meanwhile'`;

test('on SQLite, a write during a backup neither waits nor shows in it', async () => {
  const location = await storyWorkspace();
  const writer = new Sqlite(location, { timeout: 0 });
  const onProgress = vi.fn().mockImplementationOnce(() => writer.exec(twoWrites));
  expect(textOf(await backupOf(location, { onProgress }).finally(() => writer.close()))).not.toMatch(
    /777777|meanwhile/,
  );
  expect(textOf(await backupOf(location))).toMatch(/777777.*meanwhile|meanwhile.*777777/s);
});

test.skipIf(!postgresUrl)('on PostgreSQL, a write that commits during a backup does not show in it', async () => {
  const { location } = await openCompany({ dialect: 'postgres' });
  const path = await directly(location, async (query) => {
    await query('begin; lock table orders');
    const begun = backupOf(location);
    const waiting = `select 1 from pg_locks where relation = 'orders'::regclass and not granted
      and database = (select oid from pg_database where datname = current_database())`;
    await vi.waitUntil(async () => (await query(waiting)).length > 0, { timeout: 60_000, interval: 5 });
    await query(`${twoWrites}; commit`);
    return begun;
  });
  expect(textOf(path)).not.toMatch(/777777|meanwhile/);
  expect(textOf(await backupOf(location))).toMatch(/777777.*meanwhile|meanwhile.*777777/s);
});

test('long texts and files come back whole, wherever the pieces of the backup end', async () => {
  const [location, copy] = [await storyWorkspace(), await emptyDatabase('sqlite')];
  await directly(location, (query) =>
    query(`update "orderFiles" set content = randomblob(300001);
      update mail set text = replace(hex(zeroblob(30000 + id)), '00', '山🍎\\')`),
  );
  await restore(await backupOf(location), copy);
  const all = 'select hex(content) from "orderFiles" union all select text from mail';
  const [before, after] = await Promise.all([location, copy].map((each) => directly(each, (query) => query(all))));
  expect(after).toEqual(before);
});

test("what was added by hand is named and left out, and a backup that lacks planner's own is refused", async () => {
  const [location, copy] = [await storyWorkspace(), await emptyDatabase('sqlite')];
  const alter = (statements) => directly(location, (query) => query(statements));
  await alter('create table "my.notes" (a); insert into "my.notes" values (1); alter table crops add column colour');
  const { leftOut } = await restore(await backupOf(location), copy);
  expect(leftOut).toEqual(['the column crops.colour', 'the table my.notes']);

  await alter('alter table materials drop column unit');
  expect((await refusal(restore(await backupOf(location), copy))).message).toContain('lacks the column materials.unit');
});
