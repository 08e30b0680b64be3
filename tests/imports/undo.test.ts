import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { tableNames } from '../../src/service/db/format.ts';
import { readLayout } from '../../src/service/db/layout.ts';
import { savedByHand } from '../../src/service/imports/by-hand.ts';
import { applyImport, readFiles } from '../../src/service/imports/pipeline.ts';
import { editWithin } from '../../src/service/orders/edit.ts';
import { handlers as orders } from '../../src/service/orders/handlers.ts';
import { handlers as rooms } from '../../src/service/rooms/handlers.ts';
import { anOrder, openCompany, refusal, wrongFields } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';
import { countsOf, fileOf, filesIn, fixtures, importCompany, openWorkspace, placesOf } from './importing.ts';

/** Every row of every table that is not a log, without versions. */
async function contentsOf({ read, dialect }) {
  const contents = {};
  for (const table of await tableNames(read, dialect)) {
    if (/^(import|mail|meta|runs|counters)|History$/.test(table)) continue;
    const { rows } = await sql`select * from ${sql.table(table)}`.execute(read);
    contents[table] = rows.map(({ version: _, ...row }) => JSON.stringify(row)).sort();
  }
  return contents;
}

const roomsFile = (...lines) => ({ files: [fileOf('rooms.csv', ['Ship to,Room name,Volume', ...lines])] });

onBothDatabases((dialect) => {
  test("an import that renames a room does not count as a change to the room's orders", async () => {
    const { api } = await openCompany({ dialect });
    const { id, room } = await api.orders.create(anOrder);
    await api.rooms.update({ id: room.id, number: 77 });
    const inRoom = async (name) => (await api.orders.page({ room: name })).totalElements;
    const files = [fileOf('rooms.csv', ['Ship to,Room name,Volume,Room number', `${anOrder.soldTo},Cold,500,77`])];
    const renaming = await api.imports.customersAndRooms({}, { files });
    expect([await inRoom('cold'), await inRoom(room.name)]).toEqual([1, 0]);

    await api.orders.update({ id, orderNote: 'Edited since' });
    await api.imports.undo({ id: renaming.id });
    expect([await inRoom('cold'), await inRoom(room.name)]).toEqual([0, 1]);
  });

  test('imports are undone last first, each back to exactly what was before it', async () => {
    const { api, as, database, load, customer } = await openWorkspace({ dialect, empty: true });
    const empty = await contentsOf(database);
    await importCompany(api, filesIn(fixtures, '.csv'));
    const many = Array.from({ length: 600 }, (_, index) => 500_000 + index);
    const kna1 = (name) => ['KUNNR,NAME1,LAND1,KTOKD,ORT01,LOEVM', ...many.map((n) => `${n},${name} ${n},IT,Z001,,`)];
    const knvv = (plant) => ['KUNNR,VWERK', ...many.map((n) => `${n},${plant}`)];
    const states = [];
    for (const files of [
      { kna1: [...kna1('Old'), '100101,"O\'Neil ""見本""",FR,Z001,,X'], knvv: [...knvv(4101), '100101,4105'] },
      { kna1: kna1('New'), knvv: knvv(4105) },
      { rooms: ['Ship to,Room name,Volume,Room number', '100101,CA 1,1.25,7', '500000,New,5,'] },
    ]) {
      const before = await contentsOf(database);
      states.unshift([(await load(files)).id, before]);
    }

    const { errors, message } = await refusal(api.imports.undo({ id: 5 }));
    expect(message).toContain('600 records have been changed or used since');
    expect(errors[0]).toEqual({ field: 'Customer 500000 "New 500000"', message: 'It was changed since.' });
    const imported = await contentsOf(database);
    expect(await as('admin', { dryRun: true }).imports.undo({ id: 7 })).toMatchObject({ removed: 1, restored: 1 });
    expect(await contentsOf(database)).toEqual(imported);

    const { id, version } = await customer('100101');
    for (const [importId, before] of states) {
      await api.imports.undo({ id: importId });
      expect(await contentsOf(database)).toEqual(before);
    }
    expect((await refusal(api.customers.update({ id, version, name: 'Stale' }))).code).toBe('conflict');
    expect((await refusal(api.imports.undo({ id: 5 }))).message).toContain('already undone');
    for (const importId of [4, 3, 2, 1]) await api.imports.undo({ id: importId });
    expect(await contentsOf(database)).toEqual(empty);
  });

  test('an undo names each record that was changed or used since, and changes nothing', async () => {
    const { api, database } = await openCompany({ dialect });
    await api.orders.create({ ...anOrder, room: 'CA 2' });
    const lines = ['CA 1', 'CA 2', 'Edited', 'Used', 'Idle'].map((name) => `${anOrder.soldTo},${name},77`);
    const { id } = await api.imports.customersAndRooms({}, roomsFile(...lines));
    await api.rooms.update({
      id: (await api.rooms.find({ reference: 'Edited', shipTo: anOrder.soldTo })).id,
      volume: 78,
    });
    for (const room of ['Used', 'CA 1']) await api.orders.create({ ...anOrder, room });

    const before = await contentsOf(database);
    const named = Object.entries(await wrongFields(api.imports.undo({ id })));
    expect(named.map(([record, why]) => [/"(.*?)"/.exec(record)[1], why])).toEqual([
      ['Edited', 'It was changed since.'],
      ['CA 1', 'An order that was made since uses it.'],
      ['Used', 'It is used by orders.'],
    ]);
    expect(await contentsOf(database)).toEqual(before);
  });

  test("a record's history shows the imports that made and changed it, and their undo", async () => {
    const { api, load, customer } = await openWorkspace({ dialect });
    await load({ kna1: ['KUNNR,NAME1,LAND1,KTOKD', '100101,Renamed,IT,Z001'] });
    await api.imports.undo({ id: 5 });
    const user = 'admin@example.com';
    expect(await api.customers.history({ id: (await customer('100101')).id })).toMatchObject([
      { action: 'import', reason: 'Import 3', user, changes: [] },
      { action: 'import', reason: 'Import 5', changes: [{ field: 'name', from: 'Obsthof Müller', to: 'Renamed' }] },
      { action: 'undo', reason: 'Import 5', changes: [{ field: 'name', from: 'Renamed', to: 'Obsthof Müller' }] },
    ]);
    const italy = await api.countries.find({ reference: 'IT' });
    expect((await api.countries.history({ id: italy.id })).at(-1)).toMatchObject({ reason: 'Import 2' });
  });

  test('a kind that saves as people do is checked, refused and undone like any other', async () => {
    const { api, database } = await openCompany({ dialect });
    const old = await api.orders.create(anOrder);
    const caller = { ...(await api.auth.myAccount()), providerIds: [], countryCodes: [] };
    const context = { db: database.read, dialect, write: database.write, caller, now: new Date() };
    const importer = {
      kind: 'rooms',
      async compare({ roomList }, within) {
        const nested = { ...within, write: (work) => work(within.db) };
        const decisions = [];
        for (const row of roomList) {
          const save = async () => {
            const after = await rooms.saveWithin(within, row.values, undefined, 'import');
            await orders.create({ ...anOrder, room: after.name }, nested);
            await editWithin(within.db, { id: old.id, room: after.name }, within, 'import');
            return { after };
          };
          decisions.push(await savedByHand(within.db, { name: 'Room', rows: [row], notes: [] }, save));
        }
        return { stored: 0, decisions: [decisions] };
      },
    };
    const { files } = roomsFile(`${anOrder.soldTo},One,500`, '999,Lost,5', `${anOrder.soldTo},Two,600`);
    const run = async (options) =>
      applyImport(importer, await readFiles('rooms', files, {}), options, { ...context, scope: { kind: 'company' } });

    const before = await contentsOf(database);
    expect(placesOf(await run({}), 'rejected')).toEqual([[3, 'Ship to']]);
    expect(await contentsOf(database)).toEqual(before);
    const report = await run({ skipInvalid: true });
    expect(countsOf(report)).toEqual({ created: 2, rejected: 1 });
    expect(
      await api.rooms.history({ id: (await api.rooms.find({ reference: 'One', shipTo: anOrder.soldTo })).id }),
    ).toHaveLength(1);

    expect(await api.imports.undo({ id: report.id })).toMatchObject({ removed: 4, restored: 1 });
    expect(await contentsOf(database)).toEqual(before);
    const history = await api.orders.history({ id: old.id });
    expect(history.slice(1).map(({ action, reason }) => `${action} ${reason}`)).toEqual(
      ['import', 'import', 'undo', 'undo'].map((action) => `${action} Import ${report.id}`),
    );
  });

  test('new records cost the journal a range each batch, whatever their parts', async () => {
    const { load, database } = await openWorkspace({ dialect });
    const many = Array.from({ length: 400 }, (_, index) => 500_000 + index);
    const { id } = await load({
      kna1: ['KUNNR,NAME1,LAND1,KTOKD', ...many.map((n) => `${n},N,IT,Z001`)],
      knvv: ['KUNNR,VWERK', ...many.map((n) => `${n},4101`)],
    });
    const entries = database.read.selectFrom('importJournal').selectAll().where('importId', '=', id);
    // PostgreSQL enters a range for each statement, which holds 100 rows.
    const size = dialect === 'sqlite' ? 400 : 100;
    const range = (_, index) => ({ action: 'create', recordId: 8 + index * size, lastId: 7 + (index + 1) * size });
    expect(await entries.execute()).toMatchObject(Array.from({ length: 400 / size }, range));

    if (dialect === 'sqlite') return;
    const { records, parts } = await readLayout(database.read, dialect);
    const { rows } = await sql`select event_object_table as name from information_schema.triggers
      where trigger_schema = current_schema() and trigger_name = 'journal'`.execute(database.read);
    expect(new Set(rows.map(({ name }) => name))).toEqual(new Set([...records, ...parts.map(({ table }) => table)]));
  });
});
